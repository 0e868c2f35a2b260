import { join } from 'node:path';
import { Rubric } from '../grader/grading/rubric.ts';
import { filesUnder } from '../project/files.ts';
import { allLabs, findLab, isOwnLab, lineage, readLab, type Lab } from '../project/lab.ts';
import { projectPath, toolPath } from '../project/paths.ts';
import { settingsFile } from '../project/settings.ts';
import { textOf } from '../project/text.ts';
import { UserError } from '../project/user-error.ts';
import { namesIn, writeFiles } from '../project/write-files.ts';
import { regenerate } from './generated-files.ts';
import { writeProjectSettings } from './project-settings.ts';

/** The site has pages and folders of its own under these names. */
const RESERVED = ['compare', 'covers', 'framework', 'index', 'uml-viewer'];

/** `arcade new` */
export async function newLab(name: string, from: string | undefined): Promise<void> {
  if (!/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(name) || RESERVED.includes(name)) {
    throw new UserError(
      `"${name}" can't be a lab's name. Use small letters, digits and hyphens, like space-race, and none of: ${RESERVED.join(', ')}.`,
    );
  }
  const folder = vacant(name);
  const original = from === undefined ? readLab(toolPath('template/firefly')) : findLab(from);
  const bases = lineage(original).slice(1);
  if (bases.some(({ id }) => id === name)) {
    throw new UserError(`${original.id} builds on ${name}, so its copy needs another name.`);
  }
  const order =
    from === undefined ? Math.max(0, ...allLabs().map((lab) => lab.order)) + 1 : original.order;

  // A lab reaches the one that it builds on by a relative path, so that one must lie beside it.
  const copied = bases.filter((lab) => !isOwnLab(lab));
  const files = new Map<string, Uint8Array | string>([
    ...copied.flatMap((base) => [...filesUnder(base.folder, vacant(base.id))]),
    ...[...filesUnder(original.folder, '')].map(
      ([path, bytes]) =>
        [
          join(folder, path),
          name === original.id ? bytes : renamed(path, bytes, original, name, order),
        ] as const,
    ),
  ]);
  writeFiles(files);
  for (const { id } of copied) console.log(`Copied ${id}, which it builds on.`);
  writeProjectSettings();

  const lab = readLab(folder);
  await regenerate(lab, (await Rubric.load(lab)).lines);
  console.log(`Made ${folder}. Next:`);
  console.log(`  arcade play ${name}             play it, and edit src/`);
  console.log(`  arcade verify ${name} --write   prove it sound after you change it`);
}

function vacant(name: string): string {
  const folder = projectPath('labs', name);
  if (namesIn(folder).length > 0) throw new UserError(`${folder} exists already.`);
  return folder;
}

/** Two labs must not share the name of a zip, or a class's uploads could not be told apart. */
function renamed(
  path: string,
  bytes: Uint8Array,
  original: Lab,
  name: string,
  order: number,
): Uint8Array | string {
  const words = name.split('-').map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  const [title, submission] = [words.join(' '), words.join('')];
  if (path === '/lab.json') {
    return settingsFile({ ...JSON.parse(textOf(bytes)), title, submission, order });
  }
  if (path === '/index.html') return textOf(bytes).replaceAll(`>${original.title}<`, `>${title}<`);
  if (!['/ASSIGNMENT.md', '/README.md'].includes(path)) return bytes;
  return textOf(bytes)
    .replace(/^# .*/, `# ${title}`)
    .replaceAll(`${original.submission}.zip`, `${submission}.zip`)
    .replaceAll(new RegExp(`(start --|play) ${original.id}\\b`, 'g'), `$1 ${name}`);
}
