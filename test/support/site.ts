import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { arcade, tempFolder } from './arcade.ts';

async function buildSite() {
  const out = join(tempFolder(), 'site');
  const { status, stderr } = await arcade(['build', '--out', out]);
  if (status !== 0) throw new Error(stderr);
  return out;
}

let built;

/** The folder of the checkout's own site. It is built once for all tests. */
export function builtSite(): Promise<string> {
  return (built ??= buildSite());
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
