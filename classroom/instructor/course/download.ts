import { existsSync, statSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { allLabs, type Lab } from '../../project/lab.ts';
import { UserError } from '../../project/user-error.ts';
import { entriesUnder, Unreadable, type Entry } from '../../grader/submissions/entry.ts';
import { findSubmission, type Submission } from '../../grader/submissions/find-submission.ts';
import { LabNames } from '../../grader/submissions/lab-names.ts';
import { layoutOf, topOf, type Layout, type System } from './layout.ts';
import { readSubmission } from '../../grader/submissions/read-submission.ts';
import { ARCHIVE } from '../../grader/submissions/unpack.ts';
import { Zip } from '../../grader/submissions/zip.ts';

export interface Student {
  /** The system's id, or else the name of their folder or zip. */
  readonly id: string;
  readonly name: string;
  readonly isLate: boolean;
}

export interface Author extends Student {
  read(this: void, lab: Lab): Promise<Submission>;
}

/** What `arcade grade` was pointed at. */
export interface Download {
  readonly system: System | 'single';
  /** By name. */
  readonly students: readonly Author[];
  /** Files at its top that are nobody's. */
  readonly ignored: readonly string[];
  close(): void;
}

/** Lists a class, or one submission as a class of one. `out` is passed over if it lies inside. */
export async function openDownload(path: string, out?: string): Promise<Download> {
  if (!existsSync(path)) throw new UserError(`There is no folder or zip ${path}.`);
  const names = new LabNames(allLabs());
  const isFolder = statSync(path).isDirectory();
  const skipped = out && `${relative(path, out).replaceAll(sep, '/')}/`;
  if (skipped === '/') throw new UserError('The folder for --out must not be the one to grade.');
  const alone = (): Download => {
    // The next run would take the copy in sources/ for the student's.
    if (!out?.startsWith(path + sep)) return single(path);
    throw new UserError('The folder for --out must not be inside the submission.');
  };
  if (isFolder && existsSync(join(path, 'src', 'index.ts'))) return alone();

  const zip = isFolder ? undefined : await Zip.open(path, basename(path)).catch(unlessUnreadable);
  const entries = isFolder
    ? entriesUnder(path).filter((entry) => !skipped || !entry.path.startsWith(skipped))
    : (zip?.entries ?? []);
  const layout = layoutOf(entries, names, isFolder);
  if (layout) return { ...grouped(layout, names), close: () => zip?.close() };
  zip?.close();
  return alone();
}

function single(path: string): Download {
  const name = basename(path).replace(ARCHIVE, '');
  const student = { id: name, name, isLate: false, read: (lab: Lab) => readSubmission(lab, path) };
  return { system: 'single', students: [student], ignored: [], close() {} };
}

function grouped({ system, entries, uploadOf }: Layout, names: LabNames): Omit<Download, 'close'> {
  const groups = new Map<string, { name: string; isLate: boolean; files: Entry[] }>();
  const ignored = new Set<string>();
  for (const entry of entries) {
    const top = topOf(entry);
    const upload = uploadOf(top, top !== entry.path);
    if (!upload) {
      ignored.add(top);
      continue;
    }
    const group = groups.get(upload.id) ?? { name: upload.name, isLate: false, files: [] };
    groups.set(upload.id, group);
    group.isLate ||= upload.isLate;
    const path = (upload.file + entry.path.slice(top.length)).replace(/^\/(?=.)/, '');
    group.files.push({ ...entry, path });
  }
  const students = [...groups]
    .map(([id, { name, isLate, files }]) => ({
      id,
      name,
      isLate,
      read: (lab: Lab) => findSubmission(lab, files, names),
    }))
    .toSorted((a, b) => inOrder(a.name, b.name) || inOrder(a.id, b.id));
  return { system, students, ignored: [...ignored] };
}

const { compare: inOrder } = new Intl.Collator('en', { numeric: true });

/** A zip that can't be opened is taken for one student's, which is then refused with the cause. */
function unlessUnreadable(error: unknown): undefined {
  if (error instanceof Unreadable) return undefined;
  throw error;
}
