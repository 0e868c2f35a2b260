import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Rubric } from '../grader/grading/rubric.ts';
import { allLabs, findLab, isOwnLab, lineage, readLab, type Lab } from '../project/lab.ts';
import { projectPath, toolPath } from '../project/paths.ts';
import { settingsFile, toolSettings } from '../project/settings.ts';
import { UserError } from '../project/user-error.ts';
import { regenerate } from './generated-files.ts';

/** The site has pages and folders of its own under these names. */
const RESERVED = ['compare', 'covers', 'framework', 'index', 'uml-viewer'];

/** `arcade new` */
export async function newLab(name: string, from: string | undefined): Promise<void> {
  if (!/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(name) || RESERVED.includes(name)) {
    throw new UserError(
      `"${name}" can't be a lab's name. Use small letters, digits and hyphens, like space-race, and none of: ${RESERVED.join(', ')}.`,
    );
  }
  const folder = projectPath('labs', name);
  if (existsSync(folder)) throw new UserError(`${folder} exists already.`);
  const original = from === undefined ? readLab(toolPath('template/firefly')) : findLab(from);
  const bases = lineage(original).slice(1);
  if (bases.some(({ id }) => id === name)) {
    throw new UserError(`${original.id} builds on ${name}, so its copy needs another name.`);
  }
  const order =
    from === undefined ? Math.max(0, ...allLabs().map((lab) => lab.order)) + 1 : original.order;

  // A lab reaches the one that it builds on by a relative path, so that one must lie beside it.
  for (const base of bases.filter((lab) => !isOwnLab(lab))) {
    cpSync(base.folder, projectPath('labs', base.id), { recursive: true });
    console.log(`Copied ${base.id}, which it builds on.`);
  }
  cpSync(original.folder, folder, { recursive: true });
  if (name !== original.id) rename(original, name, order);
  writeProjectSettings();

  const lab = readLab(folder);
  await regenerate(lab, (await Rubric.load(lab)).lines);
  console.log(`Made ${folder}. Next:`);
  console.log(`  arcade play ${name}             play it, and edit src/`);
  console.log(`  arcade verify ${name} --write   prove it sound after you change it`);
}

/** Two labs must not share the name of a zip, or a class's uploads could not be told apart. */
function rename(original: Lab, name: string, order: number): void {
  const words = name.split('-').map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  const [title, submission] = [words.join(' '), words.join('')];
  const edit = (file: string, change: (text: string) => string): void => {
    const path = join(projectPath('labs', name), file);
    if (existsSync(path)) writeFileSync(path, change(readFileSync(path, 'utf8')));
  };
  edit(
    'lab.json',
    (text) =>
      `${JSON.stringify({ ...JSON.parse(text), title, submission, order }, undefined, 2)}\n`,
  );
  edit('index.html', (text) => text.replaceAll(`>${original.title}<`, `>${title}<`));
  for (const file of ['ASSIGNMENT.md', 'README.md']) {
    edit(file, (text) =>
      text
        .replace(/^# .*/, `# ${title}`)
        .replaceAll(`${original.submission}.zip`, `${submission}.zip`)
        .replaceAll(new RegExp(`(start --|play) ${original.id}\\b`, 'g'), `$1 ${name}`),
    );
  }
}

/**
 * Lets an editor and plain mocha find `#framework` and the rest from an instructor's own labs. The
 * settings go in labs/, so the project's own package.json and tsconfig.json are left alone.
 */
function writeProjectSettings(): void {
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
