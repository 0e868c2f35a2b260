// A handout keeps a copy of its given files. The grader in it is made from that copy, so whatever a
// student does to the files themselves, they see the score that their instructor will.
import { readFileSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Plugin } from 'esbuild';
import { toolPath } from './paths.ts';
import { UserError } from './user-error.ts';

/** bin/compile.js reads it too. It is not hidden, so whoever copies the tool copies it. */
export const HANDED_OUT = 'bin/handed-out.json.gz';

type Files = ReadonlyMap<string, Uint8Array>;

let latest: { readonly stamp: string; readonly files: Files } | undefined;

/** The given files of the handout in this folder, by their paths in it. Elsewhere there are none. */
export function handedOut(folder = toolPath()): Files {
  const file = join(folder, HANDED_OUT);
  const time = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (time === undefined) return new Map();
  const stamp = `${time} ${file}`;
  if (latest?.stamp !== stamp) latest = { stamp, files: read(file) };
  return latest.files;
}

/** Those in one of the tool's folders, by their paths in that. */
export function handedOutIn(folder: string): Files {
  const prefix = `${pathOf(folder)}/`;
  const inside = [...handedOut()].filter(([path]) => path.startsWith(prefix));
  return new Map(inside.map(([path, bytes]) => [path.slice(prefix.length), bytes]));
}

/** The bytes to store at `HANDED_OUT`. */
export function handedOutFile(given: Files): Uint8Array {
  const files = [...given].map(([path, bytes]) => [path, Buffer.from(bytes).toString('latin1')]);
  return gzipSync(JSON.stringify({ version: 1, files: Object.fromEntries(files) }));
}

/** Has esbuild take the framework, the tool and a rubric from there. */
export const AS_HANDED_OUT: Plugin = {
  name: 'as-handed-out',
  setup(build) {
    const files = handedOut();
    if (files.size === 0) return;
    const given = (file: string): Uint8Array | undefined => files.get(pathOf(file));
    build.onResolve({ filter: /^\..*\.ts$/ }, ({ path, resolveDir }) =>
      given(join(resolveDir, path)) ? { path: join(resolveDir, path) } : undefined,
    );
    build.onLoad({ filter: /\.([jt]s|json)$/ }, ({ path }) => {
      const contents = given(path);
      return contents && { contents, loader: 'default' };
    });
  },
};

function pathOf(file: string): string {
  return relative(toolPath(), file).replaceAll(sep, '/');
}

function read(file: string): Files {
  try {
    const files: Record<string, string> = JSON.parse(String(gunzipSync(readFileSync(file)))).files;
    return new Map(
      Object.entries(files).map(([path, text]) => [path, Buffer.from(text, 'latin1')]),
    );
  } catch {
    throw new UserError(`${file} is damaged. Copy it from a fresh handout.`);
  }
}
