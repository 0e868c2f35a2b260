import type { Entry } from '../../grader/submissions/entry.ts';
import { DIAGRAM, README } from '../../grader/submissions/files.ts';
import type { LabNames } from '../../grader/submissions/lab-names.ts';
import { ARCHIVE } from '../../grader/submissions/unpack.ts';
import {
  besidesLab,
  canvasUpload,
  moodleUpload,
  plainUpload,
  type Upload,
} from './upload-names.ts';

/** 'plain' is a folder or a zip for each student, named after them. */
export type System = 'canvas' | 'moodle' | 'plain';

export interface Layout {
  readonly system: System;
  readonly entries: readonly Entry[];
  /** Whose a file or folder at the top is. */
  uploadOf(this: void, top: string, isFolder: boolean): Upload | undefined;
}

/** A zip with this many projects in it is a class. A student's may have an old and a new copy. */
const PROJECTS_IN_A_CLASS = 3;

/** How a class is laid out in these entries, or `undefined` if they are one student's. */
export function layoutOf(
  entries: readonly Entry[],
  names: LabNames,
  isFolder: boolean,
): Layout | undefined {
  if (entries.some(({ path }) => /^((src\/)?index\.ts$|labs\/)/i.test(path))) return undefined;
  const tops = [...new Set(entries.map(topOf))];
  const systems = [
    { system: 'moodle', uploadOf: moodleUpload },
    { system: 'canvas', uploadOf: canvasUpload },
  ] as const;
  const working = [...new Set(entries.filter(isWork).map(topOf))];
  const known = systems.find(({ uploadOf }) => {
    const telling = working.length > 0 ? working : tops;
    return telling.filter((top) => uploadOf(top)).length > telling.length / 2;
  });
  if (known) return { ...known, entries };

  if (tops.length === 1 && entries.some(({ path }) => path.includes('/'))) {
    const inner = layoutOf(below(entries), names, false);
    if (inner) return inner;
  }
  const people = working.filter((top) => besidesLab(top, names) !== '');
  const hasPapers = tops.some((top) => README.test(top) || DIAGRAM.test(top));
  const isClass = isFolder
    ? people.length > (hasPapers ? 1 : 0)
    : people.length >= (people.every((top) => ARCHIVE.test(top)) ? 2 : PROJECTS_IN_A_CLASS);
  if (!isClass) return undefined;
  return {
    system: 'plain',
    entries,
    uploadOf: (top, isAFolder) =>
      isAFolder || ARCHIVE.test(top) ? plainUpload(top, names) : undefined,
  };
}

export function topOf({ path }: Entry): string {
  return path.split('/', 1)[0] ?? '';
}

function isWork({ path }: Entry): boolean {
  return ARCHIVE.test(path) || /(^|\/)index\.ts$/i.test(path);
}

function below(entries: readonly Entry[]): Entry[] {
  return entries
    .map((entry) => ({ ...entry, path: entry.path.slice(topOf(entry).length + 1) }))
    .filter(({ path }) => path !== '');
}
