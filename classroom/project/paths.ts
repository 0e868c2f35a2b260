import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';

const TOOL = dirname(createRequire(import.meta.url).resolve('#package'));

/** At the top of a handout, it lists the files that were given. */
export const HANDOUT_RECORD = '.handout.json';

/** A path in the tool's own folder, which may lie in node_modules and is never written to. */
export function toolPath(...parts: string[]): string {
  return join(TOOL, ...parts);
}

/** A path in the user's project: the nearest folder with a labs/ in it, or else the current one. */
export function projectPath(...parts: string[]): string {
  for (let folder = process.cwd(); ; folder = dirname(folder)) {
    if (existsSync(join(folder, 'labs'))) return join(folder, ...parts);
    const isPackage = existsSync(join(folder, 'package.json')) && basename(folder) !== 'labs';
    if (isPackage || folder === dirname(folder)) return resolve(...parts);
  }
}

/** A path among the project's generated files, any of which may be deleted. */
export function cachePath(...parts: string[]): string {
  return projectPath('.arcade', ...parts);
}

/** A path from the command line. `npm run` moves to the package's root, so undo that. */
export function typedPath(path: string): string {
  const { INIT_CWD, npm_package_json: manifest } = process.env;
  const movedByNpm = INIT_CWD && manifest && dirname(manifest) === process.cwd();
  return movedByNpm ? resolve(INIT_CWD, path) : resolve(path);
}
