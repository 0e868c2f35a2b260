import { existsSync, statSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { Unreadable, type Entry } from '../../grader/submissions/entry.ts';
import { entriesUnder, fileEntry } from '../../grader/node/disk-entries.ts';
import { findSubmission, type Submission } from '../../grader/submissions/find-submission.ts';
import { LabNames } from '../../grader/submissions/lab-names.ts';
import { readSubmission } from '../../grader/node/read-submission.ts';
import { ARCHIVE } from '../../grader/submissions/unpack.ts';
import { Zip } from '../../grader/node/zip.ts';
import { isClutter } from '../../project/files.ts';
import { allLabs, type Lab } from '../../project/lab.ts';
import { UserError } from '../../project/user-error.ts';
import { byName, type Student } from '../results/outcome.ts';
import type { CourseSystem, KnownNames } from './course-system.ts';
import {
  besidesLab,
  isWork,
  layoutOf,
  plainUpload,
  plainUploads,
  topOf,
  type Layout,
} from './layout.ts';

export interface Author extends Student {
  read(this: void, lab: Lab): Promise<Submission>;
}

/** What `arcade grade` was pointed at. */
export interface Download {
  /** The system that named its files, if one did. */
  readonly system?: CourseSystem;
  /** It is one student's work, graded by itself. */
  readonly isSingle: boolean;
  /** By name. */
  readonly students: readonly Author[];
  /** Files at its top that are nobody's. */
  readonly ignored: readonly string[];
  close(): void;
}

export interface DownloadOptions {
  /** The folder for results, which is passed over if it lies inside. */
  readonly out?: string;
  readonly known?: KnownNames;
  /** The students whose usernames the clones end in. */
  readonly roster?: readonly Student[];
  /** Given if one student's work is to join a class: the systems that may have named it. */
  readonly joins?: readonly CourseSystem[];
}

/** A student's name may begin with a dot, so only these are skipped before it is known whose they are. */
const TOOLS_OWN =
  /^\.(_.*|git|hg|svn|arcade|records|idea|vscode|history|(parcel-)?cache|trash.*|ds_store)$/i;
const isSkipped = (name: string): boolean =>
  name.startsWith('.') ? TOOLS_OWN.test(name) : isClutter(name);

/** Lists a class, or one submission as a class of one. */
export async function openDownload(path: string, options: DownloadOptions = {}): Promise<Download> {
  if (!existsSync(path)) throw new UserError(`There is no folder or zip ${path}.`);
  const { out, known, joins, roster } = options;
  const names = new LabNames(allLabs());
  const [top, isFolder] = [basename(path), statSync(path).isDirectory()];
  const skipped = out && `${relative(path, out).replaceAll(sep, '/')}/`;
  if (skipped === '/') throw new UserError('The folder for --out must not be the one to grade.');

  const zip = isFolder ? undefined : await Zip.open(path, top, isSkipped).catch(unlessUnreadable);
  const entries = isFolder
    ? entriesUnder(path, '', isSkipped).filter(
        (entry) => !skipped || !entry.path.startsWith(skipped),
      )
    : (zip?.entries ?? []);
  const isLab = isFolder && existsSync(join(path, 'lab.json'));
  const layout = isLab ? undefined : await layoutOf(entries, names, isFolder);
  if (layout) return { ...grouped(layout, names, options), close: () => zip?.close() };
  zip?.close();

  // The next run would take the copy in sources/ for the student's.
  if (out?.startsWith(path + sep)) {
    throw new UserError('The folder for --out must not be inside the submission.');
  }
  const name = top.replace(ARCHIVE, '');
  if (!joins && !roster) {
    const student = {
      id: name,
      name,
      isLate: false,
      read: (lab: Lab) => readSubmission(lab, path),
    };
    return { isSingle: true, students: [student], ignored: [], close() {} };
  }

  // A slip of the path, or a download that broke off, must not become one of the class.
  const system = joins?.find(({ uploadOf }) => uploadOf(top));
  const isNamed = system !== undefined || known?.has(plainUpload(top, names).id) === true;
  if (!isNamed && (!entries.some(isWork) || besidesLab(top, names) === '')) {
    const problem = entries.some(isWork)
      ? "Its name doesn't say whose it is"
      : 'It is damaged, or has no src/index.ts';
    throw new UserError(`${path} can't join the grades of other students in ${out}. ${problem}.`);
  }
  const own = isFolder ? entriesUnder(path, `${top}/`) : [fileEntry(top, path)];
  return { ...grouped({ system, entries: own }, names, options), close() {} };
}

function grouped(
  { system, entries }: Layout,
  names: LabNames,
  { known, roster }: DownloadOptions,
): Omit<Download, 'close'> {
  const working = new Set(entries.filter(isWork).map(topOf));
  const plainUploadOf = plainUploads([...new Set(entries.map(topOf))], names, known, roster);
  const groups = new Map<string, { student: Student; tops: Set<string>; files: Entry[] }>();
  const ignored = new Set<string>();
  for (const entry of entries) {
    const top = topOf(entry);
    const isPlain =
      (top !== entry.path || ARCHIVE.test(top)) && (!top.startsWith('.') || working.has(top));
    const upload = system ? system.uploadOf(top, known) : isPlain && plainUploadOf(top);
    if (!upload) {
      if (!isClutter(top)) ignored.add(top);
      continue;
    }
    const { file, ...student } = upload;
    const group = groups.get(student.id) ?? { student, tops: new Set<string>(), files: [] };
    groups.set(student.id, group);
    if (student.isLate) group.student = student;
    group.tops.add(top);
    const rest = entry.path.slice(top.length);
    const path = (file + rest).replace(/^\/(?=.)/, '');
    if (!rest.split('/').some(isClutter)) group.files.push({ ...entry, path });
  }
  const students = [...groups.values()]
    .map(({ student, tops, files }) => ({
      ...student,
      uploads: system && [...tops],
      read: (lab: Lab) => findSubmission(lab, files, names),
    }))
    .toSorted(byName);
  return { system, isSingle: false, students, ignored: [...ignored] };
}

/** A zip that can't be opened is taken for one student's, which is then refused with the cause. */
function unlessUnreadable(error: unknown): undefined {
  if (error instanceof Unreadable) return undefined;
  throw error;
}
