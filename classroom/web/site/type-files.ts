import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { filesUnder } from '../../project/files.ts';
import { toolPath } from '../../project/paths.ts';
import { toolSettings } from '../../project/settings.ts';
import { textOf } from '../../project/text.ts';
import type { TypeFiles } from '../page/language/language.ts';

const { resolve } = createRequire(import.meta.url);

const UP_TO_ES2023 = /^lib\.(decorators|es5|es201\d|es202[0-3])\b(?!\.full)/;

/** What the editor's TypeScript needs besides the framework and the lab. */
export function typeFiles(): TypeFiles {
  const lib = dirname(resolve('typescript-js'));
  const p5 = filesUnder(dirname(resolve('@types/p5/index.d.ts')), 'p5');
  const files: [string, Uint8Array][] = [
    ...readdirSync(lib)
      .filter((name) => UP_TO_ES2023.test(name))
      .map((name): [string, Uint8Array] => [name, readFileSync(join(lib, name))]),
    ...[...p5].filter(([path]) => path.endsWith('.d.ts') && path !== 'p5/global.d.ts'),
    ['game-globals.d.ts', readFileSync(toolPath('classroom/project/game-globals.d.ts'))],
  ];
  return {
    compilerOptions: toolSettings<TypeFiles>('tsconfig.json').compilerOptions,
    texts: Object.fromEntries(files.map(([path, bytes]) => [`types/${path}`, textOf(bytes)])),
  };
}
