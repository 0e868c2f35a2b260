// The host's `Tool`, built from the disk as it is needed.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import { filesUnder } from '../../project/files.ts';
import { AS_HANDED_OUT, handedOutIn } from '../../project/handed-out.ts';
import type { Lab } from '../../project/lab-value.ts';
import { toolPath } from '../../project/paths.ts';
import { standInPage } from '../canvas/stand-in-page.ts';
import { COMPILER_OPTIONS } from '../sandbox/compiler-options.ts';
import type { Files } from '../submissions/files.ts';

let guest: Promise<string> | undefined;
let framework: Files | undefined;

export function guestScript(): Promise<string> {
  return (guest ??= build({
    ...COMPILER_OPTIONS,
    entryPoints: [toolPath('classroom/grader/sandbox/guest/main.ts')],
    absWorkingDir: toolPath(),
    bundle: true,
    format: 'iife',
    plugins: [AS_HANDED_OUT],
    write: false,
  }).then(({ outputFiles }) => outputFiles[0]?.text ?? ''));
}

export function p5Script(): string {
  const source = readFileSync(createRequire(import.meta.url).resolve('p5'), 'utf8')
    // QuickJS can't read a method call straight after a hexadecimal number.
    .replace('0xde0b6b3a7640080.toFixed', '(0xde0b6b3a7640080).toFixed');
  const names = Object.keys(standInPage()).join(', ');
  return `(function ({ ${names} }) { var module = { exports: {} }, exports, global, process, regeneratorRuntime; exports = module.exports; ${source}\nreturn module.exports; })`;
}

/** rubric/*.rubric.ts in the order of their names, and then rubric/private/'s. */
export async function rubricScript(lab: Lab): Promise<string> {
  const folder = join(lab.folder, 'rubric');
  const namesIn = (path: string): string[] => {
    if (handedOutIn(folder).size > 0) return [...handedOutIn(join(folder, path)).keys()];
    return existsSync(join(folder, path)) ? readdirSync(join(folder, path)) : [];
  };
  const suitesIn = (path: string): string[] =>
    namesIn(path)
      .filter((name) => /^[^/]*\.rubric\.ts$/.test(name))
      .toSorted()
      .map((name) => `${path}/${name}`);
  const modules = [...suitesIn('.'), '#private', ...suitesIn('./private')];
  const contents = modules.map((name) => `require(${JSON.stringify(name)});`).join('\n');
  const { outputFiles } = await build({
    ...COMPILER_OPTIONS,
    stdin: { contents, resolveDir: folder },
    absWorkingDir: lab.folder,
    bundle: true,
    format: 'cjs',
    plugins: [AS_HANDED_OUT],
    external: ['chai', '#rubric', '#framework', '#private'],
    write: false,
    logLevel: 'silent',
  });
  return outputFiles[0]?.text ?? '';
}

export function frameworkFiles(): Files {
  return (framework ??= new Map(filesUnder(toolPath('framework'), 'framework')));
}
