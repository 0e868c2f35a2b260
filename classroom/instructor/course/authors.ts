// Sorts the files of a download by the student who handed them in.
import { join } from 'node:path';
import { addTo, groupBy } from '../../../uml/graph.ts';
import type { Entry } from '../../grader/submissions/entry.ts';
import { findSubmission, type Submission } from '../../grader/submissions/find-submission.ts';
import type { LabNames } from '../../grader/submissions/lab-names.ts';
import { ARCHIVE } from '../../grader/submissions/unpack.ts';
import { isClutter } from '../../project/files.ts';
import type { Lab } from '../../project/lab.ts';
import { byName, type Student } from '../results/outcome.ts';
import type { CourseSystem, Upload } from './course-system.ts';
import { sharedPrefix, uploadNamed, type Known } from './folder-names.ts';
import { isWork, topOf, type Layout } from './layout.ts';
import { FEEDBACK_FILE, isRepository } from './repository.ts';

/** What a download says of when a student's work came, to tell the earlier of two. */
export interface Age {
  readonly serials: readonly number[];
  /** When the newest of their files in the download's zip was written, in milliseconds. */
  readonly time?: number;
  /** How the work was chosen, where there are attempts or commits to choose from. */
  readonly chosenBy?: 'time' | 'disk';
  /** An earlier download had an attempt or a commit that would have been chosen instead. */
  readonly isBehind?: boolean;
}

/** What a student handed in at one time. */
export interface Attempt {
  /** An ISO time with no zone. */
  readonly stamp: string;
  readonly uploads: readonly string[];
  read(this: void, lab: Lab): Promise<Submission>;
}

export interface Clone {
  readonly folder: string;
  /** Finds a lab among the files of one of its commits. */
  find(this: void, lab: Lab, entries: readonly Entry[]): Promise<Submission>;
}

export interface Author extends Student, Pick<Upload, 'doubt'> {
  /** The names of their files and folders at the top of the download. */
  readonly folders: readonly string[];
  readonly age?: Age;
  /** Oldest first, if the download tells them apart. `read` gives the newest. */
  readonly attempts?: readonly Attempt[];
  /** If their one folder is a git repository. `read` gives what is on the disk. */
  readonly clone?: Clone;
  read(this: void, lab: Lab): Promise<Submission>;
}

export interface Authors {
  /** The system that named the files, if one did. */
  readonly system?: CourseSystem;
  /** By name. */
  readonly students: readonly Author[];
  /** Files at its top that are nobody's. */
  readonly ignored: readonly string[];
  /** What its clones' names begin with, if it has clones. */
  readonly prefix?: string;
}

type Uploaded = Upload & { readonly top: string; readonly files: readonly Entry[] };

/** `folder` is where the entries lie, if they are on the disk. */
export async function authorsIn(
  { system, entries }: Layout,
  names: LabNames,
  known: Known,
  folder?: string,
): Promise<Authors> {
  const uploadOf = (await system?.uploadsIn?.(entries, known)) ?? system?.uploadOf;
  const working = new Set(entries.filter(isWork).map(topOf));
  const prefix =
    known.prefix ?? (system ? undefined : sharedPrefix([...working], names, known) || undefined);

  const byId = new Map<string, Uploaded[]>();
  const ignored: string[] = [];
  for (const [top, own] of groupBy(entries, topOf)) {
    const isPlain =
      (own.some(({ path }) => path !== top) || ARCHIVE.test(top)) &&
      (!top.startsWith('.') || working.has(top));
    const upload = uploadOf
      ? uploadOf(top)
      : isPlain && uploadNamed(top, names, { ...known, prefix });
    if (!upload) {
      if (!isClutter(top)) ignored.push(top);
      continue;
    }
    const files = own.flatMap((entry) => {
      const rest = entry.path.slice(top.length);
      const path = (upload.file + rest).replace(/^\/(?=.)/, '');
      const isOthers = upload.isReceipt || FEEDBACK_FILE.test(rest.slice(1));
      return isOthers || rest.split('/').some(isClutter) ? [] : { ...entry, path };
    });
    addTo(byId, upload.id, { ...upload, top, files });
  }

  const students = [...byId].map(([id, uploads]): Author => {
    const author = authorOf(id, uploads, names);
    if (system) return { ...author, uploads: author.folders };
    const [top = '', other] = author.folders;
    const isClone = folder !== undefined && !other && isRepository(join(folder, top));
    const find: Clone['find'] = (lab, files) => findSubmission(lab, under(top, files), names);
    const clone = isClone ? { folder: join(folder, top), find } : undefined;
    return { ...author, uploads: undefined, clone };
  });
  return { system, prefix, students: students.toSorted(byName), ignored };
}

function authorOf(id: string, uploads: readonly Uploaded[], names: LabNames): Author {
  const { name = id, isLate = false } = uploads.findLast((each) => each.isLate) ?? uploads[0] ?? {};
  const handedIn = (some: readonly Uploaded[]): Omit<Attempt, 'stamp'> => ({
    uploads: some.map(({ top }) => top),
    read: (lab) =>
      findSubmission(
        lab,
        some.flatMap(({ files }) => files),
        names,
      ),
  });
  const stamps = [...new Set(uploads.flatMap(({ attempt }) => attempt ?? []))].toSorted();
  const attempts = stamps.map((stamp) => ({
    stamp,
    ...handedIn(uploads.filter(({ attempt }) => attempt === stamp)),
  }));
  const time = uploads
    .flatMap(({ files }) => files)
    .reduce((newest, file) => Math.max(newest, file.time ?? 0), 0);
  const other = uploads.find(
    (each) => each.attempt && ![id, name].includes(each.name) && name !== id,
  );
  const reason = `Its attempts have two names: ${name} and ${other?.name}.`;
  const twoNames = other && { kind: 'name', reason, remedy: "Take out any that is another's" };
  return {
    id,
    name,
    isLate,
    folders: uploads.map(({ top }) => top),
    doubt: uploads.find(({ doubt }) => doubt)?.doubt ?? twoNames,
    age: { serials: uploads.flatMap(({ serial }) => serial ?? []), time: time || undefined },
    attempts: attempts.length > 0 ? attempts : undefined,
    read: (attempts.at(-1) ?? handedIn(uploads)).read,
  };
}

export function under(folder: string, entries: readonly Entry[]): Entry[] {
  return entries.map((entry) => ({ ...entry, path: `${folder}/${entry.path}` }));
}
