// Lets an editor and plain mocha find `#framework` and the rest from an instructor's own labs. The
// settings go in labs/, so the project's own package.json and tsconfig.json are left alone.
import { existsSync } from 'node:fs';
import * as z from 'zod/mini';
import { projectPath, toolPath } from '../project/paths.ts';
import { readJson } from '../project/read-json.ts';
import { settingsFile, toolSettings } from '../project/settings.ts';
import { writeFile, type Changes } from '../project/write-files.ts';

const { name, exports } = toolSettings<{ name: string; exports: object }>('package.json');

/** Like `#rubric`, with `pattern-arcade/rubric`. */
const IMPORTS = Object.keys(exports)
  .filter((path) => !path.includes('*'))
  .map((path) => [path.replace('./', '#'), path.replace('.', name)] as const);

/** Writes those that the project lacks. */
export function writeProjectSettings(): void {
  if (projectPath() === toolPath()) return;
  const { compilerOptions } = toolSettings('tsconfig.json');
  const declarations = ['framework', 'uml'].map(
    (part) => `../node_modules/${name}/${part}/**/*.d.ts`,
  );
  const imports = Object.fromEntries(IMPORTS);
  const settings = {
    'labs/package.json': settingsFile({ private: true, type: 'module', imports }),
    'labs/tsconfig.json': settingsFile({ compilerOptions, include: ['.', ...declarations] }),
    '.gitignore': 'node_modules/\ndist/\n.arcade/\n',
  };
  for (const [path, text] of Object.entries(settings)) {
    if (!existsSync(projectPath(path))) writeFile(projectPath(path), text);
  }
}

/** labs/package.json, if it reaches the tool by other names than today's. The rest of it stays. */
export function importsUpdate(): Changes {
  const file = projectPath('labs/package.json');
  if (!existsSync(file)) return new Map();
  const found = readJson(file, z.record(z.string(), z.unknown()));
  const imports: Record<string, unknown> = Object(found.imports);
  const outdated = IMPORTS.filter(
    ([alias, path]) => imports[alias] !== path && String(imports[alias]).startsWith(`${name}/`),
  );
  const wanted = { ...found, imports: { ...imports, ...Object.fromEntries(outdated) } };
  return new Map(outdated.length > 0 ? [[file, settingsFile(wanted)]] : []);
}
