import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { refusalIn, refusalOf } from '../../framework/machinery/p5/refusals.ts';
import type { Lab } from './lab.ts';
import { cachePath, projectPath, toolPath } from './paths.ts';
import { toolSettings } from './settings.ts';
import { writeFile } from './write-files.ts';

const { resolve } = createRequire(import.meta.url);

const TSC = join(dirname(resolve('typescript/package.json')), 'bin/tsc');

const IN_A_TEST = /^[^:]*\.(test|spec)\.\w+:|^[^:]*:\d+: Cannot find name '(describe|suite)'/;

/** What TypeScript says of a lab's code, an entry for each error, like `labs/a/src/b.ts:3: ...`. */
export async function typeErrors(lab: Lab, code: 'src' | 'starter' = 'src'): Promise<string[]> {
  const config = cachePath('types', `${lab.id}.${code}.json`);
  const { compilerOptions } = toolSettings<{ compilerOptions: object }>('tsconfig.json');
  const settings = {
    compilerOptions: {
      ...compilerOptions,
      // The editor knows the page's types too, for main.ts. A game must do without them.
      lib: ['es2023'],
      types: [],
      // It is a matter of style, and never the bug.
      noImplicitOverride: false,
      paths: {
        '#framework': [toolPath('framework/index.ts')],
        p5: [resolve('@types/p5/index.d.ts')],
      },
    },
    files: [toolPath('classroom/project/game-globals.d.ts')],
    include: [join(lab.folder, code)],
  };
  writeFile(config, JSON.stringify(settings));

  const output = await new Promise<string>((done, reject) => {
    const options = { cwd: projectPath(), maxBuffer: 2 ** 26 };
    execFile(
      process.execPath,
      [TSC, '-p', config, '--pretty', 'false'],
      options,
      (error, stdout) => (error && stdout === '' ? reject(error) : done(stdout)),
    );
  });
  const errors = output
    .split(/\r?\n(?=\S)/)
    .map((error) => error.trimEnd().replace(/\((\d+),\d+\): error TS\d+/, ':$1'))
    .filter((error) => error !== '');
  // A student's own tests run under mocha and Node, whose names a game must do without.
  const tests = new Set(errors.filter((error) => IN_A_TEST.test(error)).map(fileOf));
  return errors.filter((error) => !tests.has(fileOf(error))).map(inOurWords);
}

/** TypeScript would have a game add the page's types, or Node's. It is told what the page says. */
function inOurWords(error: string): string {
  const [, place, global, rest = ''] =
    /^(.*?:\d+): Cannot find name '(\w+)'\.(.*)/.exec(error) ?? [];
  if (global) {
    const isValue = /Do you need/.test(rest) || (rest === '' && /^[a-z]/.test(global));
    const words = isValue
      ? refusalIn(`ReferenceError: ${global} is not defined`)
      : refusalOf(global);
    return words ? `${place}: ${words}` : error;
  }
  const [, at, member = ''] =
    /^(.*?:\d+): Property '(\w+)' does not exist on type '(?:Graphics|p5)\b/.exec(error) ?? [];
  const words = refusalOf(member);
  return words ? `${at}: ${words}` : error.replace(/ Do you need to .*/, '');
}

function fileOf(error: string): string {
  return error.replace(/:\d+: [^]*/, '');
}
