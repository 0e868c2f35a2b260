import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { filesUnder } from '../../classroom/project/files.ts';
import { arcade, ROOT } from './arcade.ts';

const SITES = join(ROOT, '.arcade/test-sites');

function hashOfSources() {
  const hash = createHash('sha1');
  for (const file of ['package.json', 'package-lock.json', 'tsconfig.json']) {
    hash.update(readFileSync(join(ROOT, file)));
  }
  for (const part of ['bin', 'classroom', 'docs', 'framework', 'labs', 'uml']) {
    for (const [path, bytes] of filesUnder(join(ROOT, part), part)) hash.update(path).update(bytes);
  }
  return hash.digest('hex');
}

/** The folder that a command writes with `--out`. All tests share it until a source changes. */
export async function siteFrom(args, cwd = ROOT) {
  const version = hashOfSources();
  const folder = join(SITES, version, args.join(' '));
  if (existsSync(folder)) return folder;
  mkdirSync(join(SITES, version), { recursive: true });
  for (const old of readdirSync(SITES).filter((name) => name !== version)) {
    rmSync(join(SITES, old), { recursive: true, force: true });
  }
  const draft = `${folder} ${process.pid}`;
  const { status, stderr } = await arcade([...args, '--out', draft], { cwd });
  if (status !== 0) throw new Error(stderr);
  // Another of mocha's workers may have been quicker.
  if (existsSync(folder)) rmSync(draft, { recursive: true });
  else renameSync(draft, folder);
  return folder;
}

/** The checkout's own site. */
export const builtSite = () => siteFrom(['build']);

/** Call inside a `describe`. It serves a site to those tests, at the `url` of what it gives. */
export function useSite(folderOf = builtSite) {
  const site = { url: '', stop() {} };
  before(async function () {
    this.timeout(300_000);
    Object.assign(site, await serve(await folderOf()));
  });
  after(() => site.stop());
  return site;
}

/** Serves a folder under a path prefix, as a course's web space would. */
export async function serve(folder, onRequest = (_path) => {}) {
  const prefix = '/~course/arcade';
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${prefix}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(prefix.length);
    onRequest(request.url);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${prefix}/`, stop };
}
