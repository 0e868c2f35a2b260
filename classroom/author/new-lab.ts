import { join } from 'node:path';
import { Rubric } from '../grader/grading/rubric.ts';
import { filesUnder } from '../project/files.ts';
import {
  allLabs,
  allLessons,
  findLab,
  isOwnLab,
  lessonsAndLabs,
  lineage,
  readLab,
  type Lab,
} from '../project/lab.ts';
import { LESSONS } from '../project/lesson.ts';
import { projectPath, toolPath } from '../project/paths.ts';
import { settingsFile } from '../project/settings.ts';
import { textOf } from '../project/text.ts';
import { UserError } from '../project/user-error.ts';
import { namesIn, writeFiles } from '../project/write-files.ts';
import { regenerate } from './generated-files.ts';
import { writeProjectSettings } from './project-settings.ts';

/** The site has pages and folders of its own under these names. */
const RESERVED = ['compare', 'covers', 'framework', 'index', LESSONS, 'uml-viewer'];

/** `arcade new` */
export async function newLab(
  name: string,
  { from, lesson }: { from?: string; lesson?: boolean },
): Promise<void> {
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
  const names = namesFor(name, original);
  const peers = lesson ? allLessons() : allLabs();
  const isPeer = from !== undefined && !lesson === !original.lesson;
  const order = isPeer ? original.order : Math.max(0, ...peers.map((lab) => lab.order)) + 1;

  // A lab reaches the one that it builds on by a relative path, so that one must lie beside it.
  const copied = bases.filter((lab) => !isOwnLab(lab));
  const files = new Map<string, Uint8Array | string>(
    copied.flatMap((base) => [...filesUnder(base.folder, vacant(base.id))]),
  );
  for (const [path, bytes] of filesUnder(original.folder, '')) {
    files.set(join(folder, path), copyOf(path, bytes, original, name, { ...names, order, lesson }));
  }
  writeFiles(files);
  for (const { id } of copied) console.log(`Copied ${id}, which it builds on.`);
  writeProjectSettings();

  const lab = readLab(folder);
  await regenerate(lab, (await Rubric.load(lab)).lines);
  if (lesson) console.log('It is a lesson, so a handout gives students its solution.');
  else if (original.lesson) {
    console.log(
      `${original.id} is a lesson, and its solution is public. This copy is a plain lab,`,
    );
    console.log('whose starter must earn nothing. To copy it as a lesson, add --lesson.');
  }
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
function namesFor(name: string, original: Lab): Pick<Lab, 'title' | 'submission'> {
  if (name === original.id) return { title: original.title, submission: original.submission };
  const words = name.split('-').map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  const submission = words.join('');
  const rival = lessonsAndLabs().find(
    (lab) => lab.id !== name && lab.submission.toLowerCase() === submission.toLowerCase(),
  );
  if (!rival) return { title: words.join(' '), submission };
  throw new UserError(
    `Its zip would be ${submission}.zip, as that of ${rival.id} is. Choose another name.`,
  );
}

function copyOf(
  path: string,
  bytes: Uint8Array,
  original: Lab,
  name: string,
  settings: Pick<Lab, 'title' | 'submission' | 'order' | 'lesson'>,
): Uint8Array | string {
  const { title, submission } = settings;
  if (path === '/lab.json') return settingsFile({ ...JSON.parse(textOf(bytes)), ...settings });
  if (name === original.id) return bytes;
  if (path === '/index.html') return textOf(bytes).replaceAll(`>${original.title}<`, `>${title}<`);
  if (!['/ASSIGNMENT.md', '/README.md'].includes(path)) return bytes;
  return textOf(bytes)
    .replace(/^# .*/, `# ${title}`)
    .replaceAll(`${original.submission}.zip`, `${submission}.zip`)
    .replaceAll(new RegExp(`(start --|play) ${original.id}\\b`, 'g'), `$1 ${name}`);
}
