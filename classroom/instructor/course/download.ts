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
import { authorsIn, under, type Authors, type Clone } from './authors.ts';
import type { CourseSystem } from './course-system.ts';
import { isLabsName, isSomeones, uploadNamed, withoutNumber, type Known } from './folder-names.ts';
import { isWork, layoutOf } from './layout.ts';
import { FEEDBACK_FILE, isRepository } from './repository.ts';

/** What `arcade grade` was pointed at. */
export interface Download extends Authors {
  /** It is one student's work, graded by itself. */
  readonly isSingle: boolean;
  /** Of the names and sizes of a class's files. One student's work has none. */
  readonly fingerprint?: string;
  close(): void;
}

export interface DownloadOptions extends Known {
  /** The folder for results, which is passed over if it lies inside. */
  readonly out?: string;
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
  const { out, joins, roster, prefix } = options;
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
    const download = await authorsIn(layout, names, options, folder);
    if (roster && !layout.system && !joins) expectUsernames(download, options);
    return {
      ...download,
      isSingle: false,
      fingerprint: fingerprintOf(entries),
      close: () => zip?.close(),
    };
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
    system !== undefined || options.names?.has(uploadNamed(top, names, options).id) === true;
  if (!isNamed && (!entries.some(isWork) || isLabsName(top, names))) {
    const problem = entries.some(isWork)
      ? "Its name doesn't say whose it is"
      : 'It is damaged, or has no src/index.ts';
    throw new UserError(`${path} can't join the grades of other students in ${out}. ${problem}.`);
  }
  const own = isFolder ? entriesUnder(path, `${top}/`) : [fileEntry(top, path)];
  const authors = await authorsIn({ system, entries: own }, names, options, dirname(path));
  return { ...authors, isSingle: false, close() {} };
}

function withoutFeedback(work: Submission): Submission {
  const files = [...work.files].filter(([path]) => !FEEDBACK_FILE.test(basename(path)));
  return { ...work, files: new Map(files) };
}

/** A wrong prefix, or another class's roster, would make a stray of everyone. */
function expectUsernames({ students, prefix }: Authors, known: Known): void {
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
