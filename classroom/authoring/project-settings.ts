import { existsSync, writeFileSync } from 'node:fs';
import { projectPath, toolPath } from '../project/paths.ts';
import { settingsFile, toolSettings } from '../project/settings-files.ts';

/**
 * Lets an editor and plain mocha find `#framework` and the rest from an instructor's own labs. The
 * settings go in labs/, so the project's own package.json and tsconfig.json are left alone.
 */
export function writeProjectSettings(): void {
  if (projectPath() === toolPath()) return;
  const { name, imports }: { name: string; imports: Record<string, string> } =
    toolSettings('package.json');
  const { compilerOptions } = toolSettings('tsconfig.json');
  const throughPackage = Object.entries(imports).map(([alias, path]) => [
    alias,
    name + path.slice(1),
  ]);

  const declarations = ['framework', 'uml'].map(
    (part) => `../node_modules/${name}/${part}/**/*.d.ts`,
  );

  const settings = {
    'labs/package.json': settingsFile({
      private: true,
      type: 'module',
      imports: Object.fromEntries(throughPackage),
    }),
    'labs/tsconfig.json': settingsFile({ compilerOptions, include: ['.', ...declarations] }),
    '.gitignore': 'node_modules/\ndist/\n.arcade/\n',
  };
  for (const [path, text] of Object.entries(settings)) {
    if (!existsSync(projectPath(path))) writeFileSync(projectPath(path), text);
  }
}
