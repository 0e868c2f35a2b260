import { NOT_THEIRS, rootsIn, separateGames } from '../../grader/submissions/candidates.ts';
import type { Entry } from '../../grader/submissions/entry.ts';
import { DIAGRAM, ENTRY, README } from '../../grader/submissions/files.ts';
import type { LabNames } from '../../grader/submissions/lab-names.ts';
import { ARCHIVE } from '../../grader/submissions/unpack.ts';
import type { CourseSystem } from './course-system.ts';
import { isLabsName } from './folder-names.ts';
import { SYSTEMS } from './systems.ts';

export interface Layout {
  /** With none, each student has a folder or a zip that is named after them. */
  readonly system?: CourseSystem;
  readonly entries: readonly Entry[];
  /** The path of the folder that they all lie in, if they are not at the top. */
  readonly within?: string;
}

/** A zip with this many projects in it is a class. A student's may have an old and a new copy. */
const PROJECTS_IN_A_CLASS = 3;
const OWN_PROJECT = /^(src|labs)$/i;

/** How a class is laid out in these entries, or `undefined` if they are one student's. */
export async function layoutOf(
  entries: readonly Entry[],
  names: LabNames,
  isFolder: boolean,
): Promise<Layout | undefined> {
  const tops = [...new Set(entries.map(topOf))];
  const working = [...new Set(entries.filter(isWork).map(topOf))];
  const strays = working.filter((top) => ENTRY.test(top) || OWN_PROJECT.test(top));
  const others = working.filter((top) => !strays.includes(top) && !NOT_THEIRS.test(`${top}/`));
  const system = SYSTEMS.find(({ uploadOf }) => {
    const telling = working.length > 0 ? others : tops;
    return telling.filter((top) => uploadOf(top)).length > telling.length / 2;
  });
  const isOwnProject = strays.some((top) => OWN_PROJECT.test(top));
  if (system && (!isOwnProject || others.length > 1)) return { system, entries };

  if (strays.length === 0 && tops.length === 1 && entries.some(({ path }) => path.includes('/'))) {
    const inner = await layoutOf(below(entries), names, false);
    if (inner) return { ...inner, within: `${tops[0]}/${inner.within ?? ''}` };
  }
  const people = (strays.length > 0 ? await withGames(others, entries, names) : others).filter(
    (top) => !isLabsName(top, names),
  );
  const hasPapers = tops.some((top) => README.test(top) || DIAGRAM.test(top));
  const inAFolder = hasPapers || strays.length > 0 ? 2 : 1;
  const inAZip = people.every((top) => ARCHIVE.test(top)) ? 2 : PROJECTS_IN_A_CLASS;
  // A student's own project, with its copies, is known by its package.json or lab.json.
  if (isOwnProject && tops.some((top) => /^(package|lab)\.json$/.test(top))) return undefined;
  const needed = isOwnProject ? PROJECTS_IN_A_CLASS : isFolder ? inAFolder : inAZip;
  return people.length >= needed ? { entries } : undefined;
}

/** Beside an index.ts, a folder with another may be just a part of that game. */
async function withGames(
  tops: readonly string[],
  entries: readonly Entry[],
  names: LabNames,
): Promise<string[]> {
  const roots = rootsIn(entries);
  const loose = roots.filter((root) => !/(^|\/)src\/$/i.test(root));
  const games = [
    ...roots.filter((root) => !loose.includes(root)),
    ...(await separateGames(loose, entries, names)),
  ];
  return tops.filter(
    (top) => ARCHIVE.test(top) || games.some((root) => root.startsWith(`${top}/`)),
  );
}

export function topOf({ path }: Entry): string {
  return path.split('/', 1)[0] ?? '';
}

export function isWork({ path }: Entry): boolean {
  return ARCHIVE.test(path) || ENTRY.test(path);
}

function below(entries: readonly Entry[]): Entry[] {
  return entries
    .map((entry) => ({ ...entry, path: entry.path.slice(topOf(entry).length + 1) }))
    .filter(({ path }) => path !== '');
}
