import { createHash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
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
import type { CourseSystem, KnownClass, Upload } from './course-system.ts';
import {
  isLabsName,
  isSomeones,
  sharedPrefix,
  uploadNamed,
  withoutNumber,
  type Known,
} from './folder-names.ts';
import { isWork, layoutOf, topOf, type Layout } from './layout.ts';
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
  readonly known?: KnownClass;
  /** Given if one student's work is to join a class: the systems that may have named it. */
  readonly joins?: readonly CourseSystem[];
}

type Uploaded = Upload & { readonly top: string; readonly files: readonly Entry[] };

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
    const folder = isFolder ? join(path, layout.within ?? '') : undefined;
    const download = await grouped(layout, names, options, folder);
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
    const find: Clone['find'] = (lab, files) => {
      const isLabs = files.some((file) => file.path === 'src/index.ts');
      return findSubmission(lab, isLabs ? under(lab.id, files) : files, names, { isChosen: true });
    };
    const student = {
      clone: isFolder && isRepository(path) ? { folder: path, find } : undefined,
      id: name,
      name,
      isLate: false,
      folders: [top],
      read: async (lab: Lab) => withoutFeedback(await readSubmission(lab, path)),
    };
    return { isSingle: true, students: [student], ignored: [], close() {} };
  }

  // A slip of the path, or a download that broke off, must not become one of the class.
  const system = joins?.find(({ uploadOf }) => uploadOf(top));
  const isNamed =
    system !== undefined || known?.names.has(uploadNamed(top, names, options).id) === true;
  if (!isNamed && (!entries.some(isWork) || isLabsName(top, names))) {
    const problem = entries.some(isWork)
      ? "Its name doesn't say whose it is"
      : 'It is damaged, or has no src/index.ts';
    throw new UserError(`${path} can't join the grades of other students in ${out}. ${problem}.`);
  }
  const own = isFolder ? entriesUnder(path, `${top}/`) : [fileEntry(top, path)];
  return {
    ...(await grouped({ system, entries: own }, names, options, dirname(path))),
    close() {},
  };
}

/** `folder` is where the entries lie, if they are on the disk. */
async function grouped(
  { system, entries }: Layout,
  names: LabNames,
  options: DownloadOptions,
  folder?: string,
): Promise<Omit<Download, 'close'>> {
  const { known = { names: new Map() } } = options;
  const uploadOf = (await system?.uploadsIn?.(entries, known)) ?? system?.uploadOf;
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

  const byId = new Map<string, Uploaded[]>();
  const ignored: string[] = [];
  for (const [top, own] of byTop) {
    const isPlain =
      (own.some(({ path }) => path !== top) || ARCHIVE.test(top)) &&
      (!top.startsWith('.') || working.has(top));
    const upload = uploadOf
      ? uploadOf(top)
      : isPlain && uploadNamed(top, names, { ...options, prefix });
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
    byId.set(upload.id, [...(byId.get(upload.id) ?? []), { ...upload, top, files }]);
  }

  const students = [...byId].map(([id, uploads]): Author => {
    const author = authorOf(id, uploads, names);
    if (system) return { ...author, uploads: author.folders };
    const [top = '', other] = author.folders;
    const isClone = folder !== undefined && !other && isRepository(join(folder, top));
    const find: Clone['find'] = (lab, files) => findSubmission(lab, under(top, files), names);
    return {
      ...author,
      uploads: undefined,
      clone: isClone ? { folder: join(folder, top), find } : undefined,
    };
  });
  return { system, prefix, isSingle: false, students: students.toSorted(byName), ignored };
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

function withoutFeedback(work: Submission): Submission {
  const files = [...work.files].filter(([path]) => !FEEDBACK_FILE.test(basename(path)));
  return { ...work, files: new Map(files) };
}

function under(folder: string, entries: readonly Entry[]): Entry[] {
  return entries.map((entry) => ({ ...entry, path: `${folder}/${entry.path}` }));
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
