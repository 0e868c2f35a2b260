import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { filesUnder } from '../../project/files.ts';
import { toolPath } from '../../project/paths.ts';
import { toolSettings } from '../../project/settings.ts';
import { textOf } from '../../project/text.ts';
import type { TypeFiles } from '../page/language/language.ts';

const { resolve } = createRequire(import.meta.url);

/** Those that `lib: ['es2023', 'dom']` leads to. */
const TYPESCRIPT_LIB = /\/lib\.(es5|es201\d|es202[0-3]|dom|decorators)\b(?!\.full).*d\.ts$/;
/** A game has neither the browser's globals nor p5's. */
const NOT_FOR_GAMES = /^types\/(lib\.dom\.|p5\/global\.d\.ts$)/;

/** The texts of the language's declarations and of p5's, by their paths in these two folders. */
export function declarationsIn(libFolder: string, p5Folder: string): [string, string][] {
  const all = [...filesUnder(dirname(resolve('typescript-js')), libFolder)];
  const lib = all.filter(([path]) => TYPESCRIPT_LIB.test(path));
  const p5 = filesUnder(dirname(resolve('@types/p5/index.d.ts')), p5Folder);
  return [...lib, ...p5].map(([path, bytes]) => [path, textOf(bytes)]);
}

/** What the editor's TypeScript needs besides the framework and the lab. */
export function typeFiles(): TypeFiles {
  const forGames = declarationsIn('types', 'types/p5').filter(
    ([path]) => path.endsWith('.d.ts') && !NOT_FOR_GAMES.test(path),
  );
  const globals = readFileSync(toolPath('classroom/project/game-globals.d.ts'), 'utf8');
  return {
    compilerOptions: toolSettings<TypeFiles>('tsconfig.json').compilerOptions,
    texts: { ...Object.fromEntries(forGames), 'types/game-globals.d.ts': globals },
  };
}
