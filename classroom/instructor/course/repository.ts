// A student's clone, as git itself reads it. Only commands that look at no file of the working tree
// are used, so none of the filters, hooks or other programs that the repository configures is run.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { entriesUnder } from '../../grader/node/disk-entries.ts';
import { NOT_THEIRS } from '../../grader/submissions/candidates.ts';
import { Unreadable, type Entry } from '../../grader/submissions/entry.ts';
import { PLANTUML, README, SCRIPT } from '../../grader/submissions/files.ts';
import { MB } from '../../grader/submissions/unpack.ts';
import { isClutter } from '../../project/files.ts';
import { UserError } from '../../project/user-error.ts';
import { writeFile } from '../../project/write-files.ts';

/** At the top of a clone, it is the instructor's, and no part of the work. */
export const FEEDBACK_FILE = /^FEEDBACK-[^/]+\.md$/;
const FEEDBACK_TRAILER = 'Feedback-From: arcade';

const SETTINGS = [`core.hooksPath=${devNull}`, 'core.fsmonitor=false', 'commit.gpgSign=false'];
/** A clone that was made with --filter would fetch what it lacks. */
const OFFLINE = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' };
/** Files up to this size are all read in one call. */
const SMALL_BYTES = MB / 4;

export interface Commit {
  readonly id: string;
  /** The committer's, in milliseconds. */
  readonly time: number;
}

interface TreeFile {
  readonly path: string;
  readonly id: string;
  readonly size: number;
}

export function isRepository(folder: string): boolean {
  const git = join(folder, '.git');
  return existsSync(git) && lstatSync(git).isDirectory();
}

/** Each method throws `Unreadable` if git can't read the clone. */
export class Repository {
  constructor(readonly folder: string) {}

  /** Whether it was cloned without its older commits. */
  get isShallow(): boolean {
    return existsSync(join(this.folder, '.git', 'shallow'));
  }

  /** The states that its branch has had, newest first. What was merged counts from its merge. */
  mainLine(): Commit[] {
    return this.commits('--ignore-missing', '--first-parent', 'HEAD');
  }

  /** The commits of any branch that this one doesn't include. */
  outside(commit: string): Commit[] {
    return this.commits('HEAD', '--branches', '--remotes', '--not', commit);
  }

  /** A commit and all that it includes. */
  history(commit: string): Commit[] {
    return this.commits(commit);
  }

  entriesAt(commit: string): Entry[] {
    const files = this.filesAt(commit);
    let small: Map<string, Buffer> | undefined;
    return files.map((file) => ({
      path: file.path,
      size: () => file.size,
      read: async () => {
        small ??= this.contents(files.filter(({ size }) => size <= SMALL_BYTES));
        return small.get(file.id) ?? this.git(['cat-file', 'blob', file.id]);
      },
    }));
  }

  /** The paths of the code and papers on the disk that are not as they were last committed. */
  uncommitted(): string[] {
    const counts = ({ path }: { path: string }): boolean =>
      [SCRIPT, README, PLANTUML].some((kind) => kind.test(path)) && !NOT_THEIRS.test(path);
    const committed = this.mainLine().length > 0 ? this.filesAt('HEAD').filter(counts) : [];
    const ids = new Map(committed.map(({ path, id }) => [path.normalize(), id]));
    const changed = entriesUnder(this.folder)
      .filter(counts)
      .filter(({ path }) => !isBlob(ids.get(path.normalize()), join(this.folder, path)));
    const removed = committed.filter(({ path }) => !existsSync(join(this.folder, path)));
    return [...changed, ...removed].map(({ path }) => path);
  }

  /** Commits one file at the top, and nothing else. It returns false if the branch has it already. */
  commitFeedback(name: string, text: string, subject: string): boolean {
    const line = (args: string[], input?: string | Buffer): string =>
      String(this.git(args, input)).trim();
    if (this.mainLine().length === 0) throw new Unreadable('It has no commit.');
    if (line(['rev-parse', '--symbolic-full-name', 'HEAD']) === 'HEAD') {
      throw new Unreadable('It is on no branch.');
    }
    const head = line(['rev-parse', 'HEAD']);
    // Latin-1 keeps each byte of a name, whatever its encoding.
    const rows = this.git(['ls-tree', '-z', head]).toString('latin1').split('\0').filter(Boolean);
    const own = rows.find((row) => row.endsWith(Buffer.from(`\t${name}`).toString('latin1')));
    const [file, before] = [join(this.folder, name), own?.split(/[ \t]/)[2]];
    const blob = line(['hash-object', '-w', '--stdin', '--no-filters'], text);
    if (blob === before) return false;
    if (existsSync(file) && !isBlob(before, file) && !isBlob(blob, file)) {
      throw new Unreadable(`Its ${name} has changes that are not committed.`);
    }

    const others = rows
      .filter((row) => row !== own)
      .map((row) => Buffer.from(`${row}\0`, 'latin1'));
    const listing = Buffer.concat([...others, Buffer.from(`100644 blob ${blob}\t${name}\0`)]);
    const tree = line(['mktree', '-z', '--missing'], listing);
    const commit = line(['commit-tree', tree, '-p', head], `${subject}\n\n${FEEDBACK_TRAILER}\n`);
    writeFile(file, text);
    this.git(['update-index', '--add', '--cacheinfo', `100644,${blob},${name}`]);
    this.git(['update-ref', '-m', subject, 'HEAD', commit, head]);
    return true;
  }

  private commits(...which: string[]): Commit[] {
    const theirs = ['--invert-grep', `--grep=^${FEEDBACK_TRAILER}$`];
    const rows = String(this.git(['rev-list', '--timestamp', ...theirs, ...which, '--']));
    return rows.split('\n').flatMap((row) => {
      const [seconds, id] = row.split(' ');
      return id ? { id, time: Number(seconds) * 1000 } : [];
    });
  }

  /** Without links and submodules, and what is skipped in any submission. */
  private filesAt(commit: string): TreeFile[] {
    return String(this.git(['ls-tree', '-r', '-l', '-z', commit]))
      .split('\0')
      .flatMap((row) => {
        const [, id, size, path = ''] = /^100\d+ blob (\w+) +(\w+)\t(.+)$/s.exec(row) ?? [];
        if (!id || path.split('/').some(isClutter) || FEEDBACK_FILE.test(path)) return [];
        if (Number.isNaN(Number(size))) throw new Unreadable(`The clone lacks its ${path}.`);
        return { path, id, size: Number(size) };
      });
  }

  private contents(files: readonly TreeFile[]): Map<string, Buffer> {
    const all = this.git(['cat-file', '--batch'], files.map(({ id }) => `${id}\n`).join(''));
    let end = -1;
    // Each has a line before it, and a line end after it.
    return new Map(
      files.map(({ id, size }) => {
        const start = all.indexOf('\n', end + 1) + 1;
        end = start + size;
        return [id, all.subarray(start, end)];
      }),
    );
  }

  private git(args: readonly string[], input?: string | Buffer): Buffer {
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^GIT_(?!AUTHOR_|COMMITTER_|CONFIG_(GLOBAL|NOSYSTEM)|EXEC_PATH)/.test(name),
    );
    // The working tree that git is given is .git itself, which has none of the student's files.
    const place = ['--git-dir=.', '--work-tree=.', '--no-replace-objects'];
    const { error, status, stdout, stderr } = spawnSync(
      'git',
      [
        '-C',
        join(this.folder, '.git'),
        ...place,
        ...SETTINGS.flatMap((each) => ['-c', each]),
        ...args,
      ],
      { input, env: { ...Object.fromEntries(inherited), ...OFFLINE }, maxBuffer: Infinity },
    );
    if (Object(error).code === 'ENOENT') {
      throw new UserError(
        'The program git is not installed, or not on the PATH. It is needed to read the commits of clones.',
      );
    }
    if (status === 0) return stdout;
    throw new Unreadable(`git says: ${String(stderr).trim().split('\n').at(-1)}`);
  }
}

/** Whether git would give a file this id, with its line ends as they are or as LF. */
function isBlob(id: string | undefined, file: string): boolean {
  if (id === undefined) return false;
  const text = readFileSync(file, 'latin1');
  return [text, text.replaceAll('\r\n', '\n')].some(
    (each) =>
      createHash(id.length > 40 ? 'sha256' : 'sha1')
        .update(`blob ${each.length}\0${each}`, 'latin1')
        .digest('hex') === id,
  );
}
