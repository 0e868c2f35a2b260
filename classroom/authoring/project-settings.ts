import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { projectPath, toolPath } from '../project/paths.ts';

/**
 * Lets an editor and plain mocha find `#framework` and the rest from an instructor's own labs. The
 * settings go in labs/, so the project's own package.json and tsconfig.json are left alone.
 */
export function writeProjectSettings(): void {
  if (projectPath() === toolPath()) return;
  const { name, imports }: { name: string; imports: Record<string, string> } =
    readJson('package.json');
  const { compilerOptions }: { compilerOptions: object } = readJson('tsconfig.json');
  const throughPackage = Object.entries(imports).map(([alias, path]) => [
    alias,
    name + path.slice(1),
  ]);

  const declarations = ['framework', 'uml'].map(
    (part) => `../node_modules/${name}/${part}/**/*.d.ts`,
  );

  const json = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;
  const settings = {
    'labs/package.json': json({
      private: true,
      type: 'module',
      imports: Object.fromEntries(throughPackage),
    }),
    'labs/tsconfig.json': json({ compilerOptions, include: ['.', ...declarations] }),
    '.gitignore': 'node_modules/\ndist/\n.arcade/\n',
  };
  for (const [path, text] of Object.entries(settings)) {
    if (!existsSync(projectPath(path))) writeFileSync(projectPath(path), text);
  }
}

function readJson<Value>(file: string): Value {
  return JSON.parse(readFileSync(toolPath(file), 'utf8'));
}
