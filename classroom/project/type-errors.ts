import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { errorsToShow, GAME_OPTIONS } from './game-types.ts';
import type { Lab } from './lab.ts';
import { cachePath, projectPath, toolPath } from './paths.ts';
import { toolSettings } from './settings.ts';
import { writeFile } from './write-files.ts';

const { resolve } = createRequire(import.meta.url);

const TSC = join(dirname(resolve('typescript/package.json')), 'bin/tsc');

/** What TypeScript says of a lab's code, an entry for each error, like `labs/a/src/b.ts:3: ...`. */
export async function typeErrors(lab: Lab, code: 'src' | 'starter' = 'src'): Promise<string[]> {
  const { compilerOptions } = toolSettings<{ compilerOptions: object }>('tsconfig.json');
  const settings = {
    compilerOptions: {
      ...compilerOptions,
      ...GAME_OPTIONS,
      paths: {
        '#framework': [toolPath('framework/index.ts')],
        p5: [resolve('@types/p5/index.d.ts')],
      },
    },
    files: [toolPath('classroom/project/game-globals.d.ts')],
    include: [join(lab.folder, code)],
  };
  return errorsToShow(await compile(`${lab.id}.${code}`, settings));
}

/** Runs TypeScript with these settings, which it keeps under this name, and gives its errors. */
export async function compile(name: string, settings: object): Promise<string[]> {
  const config = cachePath('types', `${name}.json`);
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
  return output
    .split(/\r?\n(?=\S)/)
    .map((error) => error.trimEnd().replace(/\((\d+),\d+\): error TS\d+/, ':$1'))
    .filter((error) => error !== '');
}
