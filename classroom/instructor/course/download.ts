import { createHash } from 'node:crypto';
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
import { lessonsAndLabs, type Lab } from '../../project/lab.ts';
import { UserError } from '../../project/user-error.ts';
import { byName, type Student } from '../results/outcome.ts';
import type { CourseSystem, KnownNames, Upload } from './course-system.ts';
import {
  isLabsName,
  isSomeones,
  sharedPrefix,
  uploadNamed,
  withoutNumber,
  type Known,
} from './folder-names.ts';
import { isWork, layoutOf, topOf, type Layout } from './layout.ts';

/** What a download says of when a student's work came, to tell the earlier of two. */
export interface Age {
  readonly serials: readonly number[];
  /** When the newest of their files in the download's zip was written, in milliseconds. */
  readonly time?: number;
}

export interface Author extends Student, Pick<Upload, 'doubt'> {
  /** The names of their files and folders at the top of the download. */
  readonly folders: readonly string[];
  readonly age?: Age;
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
  /** What its clones' names begin with, if it has clones. */
  readonly prefix?: string;
  /** Of the names and sizes of a class's files. One student's work has none. */
  readonly fingerprint?: string;
  close(): void;
}

export interface DownloadOptions extends Known {
  /** The folder for results, which is passed over if it lies inside. */
  readonly out?: string;
  readonly known?: KnownNames;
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
  const { out, known, joins, roster, prefix } = options;
  const names = new LabNames(lessonsAndLabs());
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
  if (layout) {
    const download = grouped(layout, names, options);
    if (roster && !layout.system && !joins) expectUsernames(download, options);
    return { ...download, fingerprint: fingerprintOf(entries), close: () => zip?.close() };
  }
  zip?.close();

  // The next run would take the copy in sources/ for the student's.
  if (out?.startsWith(path + sep)) {
    throw new UserError('The folder for --out must not be inside the submission.');
  }
  const name = top.replace(ARCHIVE, '');
  if (!joins && !roster && !prefix) {
    const student = {
      id: name,
      name,
      isLate: false,
      folders: [top],
      read: (lab: Lab) => readSubmission(lab, path),
    };
    return { isSingle: true, students: [student], ignored: [], close() {} };
  }

  // A slip of the path, or a download that broke off, must not become one of the class.
  const system = joins?.find(({ uploadOf }) => uploadOf(top));
  const isNamed = system !== undefined || known?.has(uploadNamed(top, names, options).id) === true;
  if (!isNamed && (!entries.some(isWork) || isLabsName(top, names))) {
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
  options: DownloadOptions,
): Omit<Download, 'close'> {
  const working = new Set(entries.filter(isWork).map(topOf));
  const prefix =
    options.prefix ??
    (system ? undefined : sharedPrefix([...working], names, options) || undefined);
  const byTop = new Map<string, Entry[]>();
  for (const entry of entries) {
    const own = byTop.get(topOf(entry)) ?? [];
    byTop.set(topOf(entry), own);
    own.push(entry);
  }

  const byId = new Map<string, (Upload & { top: string; files: Entry[] })[]>();
  const ignored: string[] = [];
  for (const [top, own] of byTop) {
    const isPlain =
      (own.some(({ path }) => path !== top) || ARCHIVE.test(top)) &&
      (!top.startsWith('.') || working.has(top));
    const upload = system
      ? system.uploadOf(top, options.known)
      : isPlain && uploadNamed(top, names, { ...options, prefix });
    if (!upload) {
      if (!isClutter(top)) ignored.push(top);
      continue;
    }
    const files = own.flatMap((entry) => {
      const rest = entry.path.slice(top.length);
      const path = (upload.file + rest).replace(/^\/(?=.)/, '');
      return rest.split('/').some(isClutter) ? [] : { ...entry, path };
    });
    byId.set(upload.id, [...(byId.get(upload.id) ?? []), { ...upload, top, files }]);
  }

  const students = [...byId].map(([id, uploads]): Author => {
    const { name = id, isLate = false } =
      uploads.findLast((each) => each.isLate) ?? uploads[0] ?? {};
    const [folders, files] = [uploads.map(({ top }) => top), uploads.flatMap((each) => each.files)];
    const time = files.reduce((newest, file) => Math.max(newest, file.time ?? 0), 0);
    return {
      id,
      name,
      isLate,
      folders,
      uploads: system && folders,
      doubt: uploads.find(({ doubt }) => doubt)?.doubt,
      age: { serials: uploads.flatMap(({ serial }) => serial ?? []), time: time || undefined },
      read: (lab) => findSubmission(lab, files, names),
    };
  });
  return { system, prefix, isSingle: false, students: students.toSorted(byName), ignored };
}

/** A wrong prefix, or another class's roster, would make a stray of everyone. */
function expectUsernames({ students, prefix }: Omit<Download, 'close'>, known: Known): void {
  if (students.some(({ id }) => isSomeones(id, known) || isSomeones(withoutNumber(id), known))) {
    return;
  }
  throw new UserError(
    `No folder's name is ${prefix ? `"${prefix}" and then ` : ''}a username of the roster. Check --prefix and --roster, or add --no-roster.`,
  );
}

function fingerprintOf(entries: readonly Entry[]): string {
  const files = entries.filter(({ path }) => !path.endsWith('/'));
  const lines = files.map((file) => `${file.path} ${file.size()}`).toSorted();
  return createHash('sha256').update(lines.join('\n')).digest('hex').slice(0, 16);
}

/** A zip that can't be opened is taken for one student's, which is then refused with the cause. */
function unlessUnreadable(error: unknown): undefined {
  if (error instanceof Unreadable) return undefined;
  throw error;
}
