import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fileOf } from '../project/game-types.ts';
import type { Lab } from '../project/lab.ts';
import { projectPath, toolPath } from '../project/paths.ts';
import { toolSettings } from '../project/settings.ts';
import { compile } from '../project/type-errors.ts';

const PACKAGES = dirname(
  dirname(createRequire(import.meta.url).resolve('typescript/package.json')),
);

/** The type errors in all of a lab that is not src/ or starter/: its rubric, page and given code. */
export async function typeErrorsAroundGame({ id, folder }: Lab): Promise<string[]> {
  const { compilerOptions } = toolSettings<{ compilerOptions: object }>('tsconfig.json');
  const { imports } = toolSettings<{ imports: Record<string, string> }>('package.json');
  const games = ['src', 'starter'].map((name) => join(folder, name));
  const errors = await compile(`${id}.around`, {
    compilerOptions: {
      ...compilerOptions,
      noImplicitOverride: false,
      checkJs: false,
      // A project needn't have the tool's packages where TypeScript would look.
      typeRoots: [join(PACKAGES, '@types'), PACKAGES],
      paths: Object.fromEntries(
        Object.entries(imports).map(([name, path]) => [name, [toolPath(path)]]),
      ),
    },
    include: [folder, toolPath('framework/**/*.d.ts'), toolPath('uml/**/*.d.ts')],
    exclude: games,
  });
  // A game's files are checked by themselves, and the tool's are not the author's to mend.
  const isIn = (place: string, error: string): boolean =>
    resolve(projectPath(), fileOf(error)).startsWith(join(place, '/'));
  return errors.filter(
    (error) =>
      fileOf(error) === error || (isIn(folder, error) && !games.some((game) => isIn(game, error))),
  );
}
