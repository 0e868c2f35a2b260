// Reads labs from the disk.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { filesUnder } from './files.ts';
import { handedOutIn } from './handed-out.ts';
import { LabFile, type Lab } from './lab-value.ts';
import { LESSONS, PICTURES, SOLUTION, solutionPage } from './lesson.ts';
import { projectPath, toolPath } from './paths.ts';
import { readJson } from './read-json.ts';
import { UserError } from './user-error.ts';

export { hasGame, lineage, type Lab } from './lab-value.ts';

const PARTS = ['lab.json', 'contract.ts', 'index.html', 'main.ts', 'given', 'starter'];

/** The project's and the tool's, in course order. The project's wins where names are equal. */
export function lessonsAndLabs(): Lab[] {
  const all = [...labFolders().values()]
    .map((folder) => readLab(folder))
    .toSorted((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));
  return [...all.filter(({ lesson }) => lesson), ...all.filter(({ lesson }) => !lesson)];
}

/** Those that are not lessons. */
export function allLabs(): Lab[] {
  return lessonsAndLabs().filter(({ lesson }) => !lesson);
}

export function allLessons(): Lab[] {
  return lessonsAndLabs().filter(({ lesson }) => lesson);
}

/** The lab with this name, or else all the lessons. */
export function findLabs(name: string): Lab[] {
  if (name !== LESSONS || labFolders().has(name)) return [findLab(name)];
  const lessons = allLessons();
  if (lessons.length === 0) throw new UserError('This project has no lessons.');
  return lessons;
}

/** Takes a lab's name, or its path as a shell completes it: `labs/noverlap/`. */
export function findLab(name: string): Lab {
  return readLab(folderOf(name));
}

/** In a handout, it is the lab as it was handed out. `above` has the labs that build on it. */
export function readLab(folder: string, above: readonly string[] = []): Lab {
  const id = basename(folder);
  if (above.includes(id)) {
    throw new UserError(`The lab "${id}" builds on itself. Mend "buildsOn" in its lab.json.`);
  }
  const given = handedOutIn(folder);
  const settings = readJson(join(folder, 'lab.json'), LabFile, given.get('lab.json'));
  const { buildsOn, lesson, alsoHandOut = [] } = settings;
  const parts = [...PARTS, ...alsoHandOut, ...(lesson ? [SOLUTION, ...Object.keys(PICTURES)] : [])];
  const files = parts.flatMap((name): [string, Uint8Array][] => {
    if (given.size > 0) return [...given].filter(([path]) => `${path}/`.startsWith(`${name}/`));
    if (lesson && name === SOLUTION) {
      return [[name, solutionPage(filesUnder(join(folder, 'src'), 'src'))]];
    }
    const path = join(folder, name);
    const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
    return isFile ? [[name, readFileSync(path)]] : [...filesUnder(path, name)];
  });
  const base = buildsOn === undefined ? undefined : readLab(folderOf(buildsOn), [...above, id]);
  return { ...settings, id, folder, files: new Map(files), base };
}

function folderOf(name: string): string {
  const folders = labFolders();
  const folder = folders.get(basename(name));
  if (folder) return folder;
  throw new UserError(
    `There is no lab "${name}". The labs are: ${[...folders.keys()].join(', ')}.`,
  );
}

function labFolders(): Map<string, string> {
  const folders = [toolPath('labs'), projectPath('labs')]
    .filter((root) => existsSync(root))
    .flatMap((root) => readdirSync(root).map((name) => join(root, name)))
    .filter((folder) => existsSync(join(folder, 'lab.json')) || handedOutIn(folder).size > 0);
  return new Map(folders.map((folder) => [basename(folder), folder]));
}

/** A lab in the user's project, and not one that came with an installed tool. */
export function isOwnLab({ id, folder }: Lab): boolean {
  return folder === projectPath('labs', id);
}
