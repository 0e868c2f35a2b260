import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const ARCADE = join(ROOT, 'bin/arcade.js');

/** Runs a program to its end, and gives `{ status, stdout, stderr }`. */
export function run(file, args, options = {}) {
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(file, args, { cwd: ROOT, maxBuffer: 2 ** 28, ...options }, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
}

export function arcade(args, options = {}) {
  return run(process.execPath, [ARCADE, ...args], options);
}

/** Starts `arcade play` on a free port, and gives the address that it prints and `stop()`. */
export async function startDevServer(args = [], { cwd = ROOT, bin = ARCADE } = {}) {
  const child = spawn(process.execPath, [bin, 'play', ...args, '--port', '0'], { cwd });
  const exited = once(child, 'exit');
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    const read = (chunk) => {
      output += chunk;
      const address = /http:\/\/\S+(?=\s)/.exec(output);
      if (address) resolve(address[0]);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    void exited.then(() => reject(new Error(`The dev server ended: ${output}`)));
  });
  return { url, output: () => output, stop: (signal?) => (child.kill(signal), exited) };
}

/** Follows the builds of a dev server's page, until the page or its script has this text or pattern. */
export async function untilBuilt(url, wanted) {
  const textAt = async (name) => (await fetch(new URL(name, url))).text();
  for await (const _ of (await fetch(new URL('builds.events', url))).body) {
    const page = await textAt('');
    const script = /<script[^>]* src="([^"]+)"/.exec(page)?.[1];
    const text = page + (script ? await textAt(script) : '');
    if (wanted instanceof RegExp ? wanted.test(text) : text.includes(wanted)) return;
  }
  throw new Error('The dev server has stopped.');
}

let scratch;

/** A new folder outside the checkout, with a space in its path. It goes when the process ends. */
export function tempFolder(files = {}) {
  if (!scratch) {
    scratch = realpathSync(mkdtempSync(join(tmpdir(), 'arcade test ')));
    process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  }
  const folder = mkdtempSync(join(scratch, 'f'));
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder, files) {
  for (const [path, content] of files instanceof Map ? files : Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
