import { deleteDB } from 'idb';
import type { Files } from '../../../grader/submissions/files.ts';
import { messageOf } from '../../../project/user-error.ts';
import { isSame, labOf } from '../../../student/work-zip.ts';
import {
  openDatabase,
  store,
  type Cause,
  type Changes,
  type Database,
  type StoredFile,
  type Version,
  type Write,
} from './database.ts';

const RETRY_MS = 5000;

export interface WorkWatcher {
  /** These files have changed, here or in another tab. With none, only their keeping has. */
  changed(paths: readonly string[]): void;
  /** Two tabs changed these at once. The other tab's text is now an earlier version. */
  crossed?(paths: readonly string[]): void;
}

/**
 * A student's files in one course, by paths such as 'noverlap/src/index.ts'. A change counts at
 * once, and waits in line until the browser has stored it. A lab is its starter until it is changed.
 */
export class Work {
  /** Why the browser is not keeping the changes. */
  problem?: string;
  readonly #name: string;
  readonly #onErased: () => void;
  readonly #starters: Files;
  readonly #files: Map<string, Uint8Array>;
  readonly #changedAt = new Map<string, number>();
  readonly #times = new Map<string, number>();
  readonly #line: Write[] = [];
  readonly #watchers: WorkWatcher[] = [];
  readonly #tabs: BroadcastChannel;
  #database?: Database;
  /** That of each lab that has just been begun. It is stored with the first change. */
  #starter: Files = new Map();
  #storing?: Write;
  #retry?: ReturnType<typeof setTimeout>;

  private constructor(name: string, starters: Files, onErased: () => void) {
    this.#name = name;
    this.#onErased = onErased;
    this.#starters = starters;
    this.#files = new Map(starters);
    this.#tabs = new BroadcastChannel(name);
    this.#tabs.onmessage = ({ data }: MessageEvent<string[]>) => void this.#read(data);
  }

  /** It opens even where the browser keeps nothing, and then has a `problem`. */
  static async open(name: string, starters: Files, onErased: () => void): Promise<Work> {
    const work = new Work(name, starters, onErased);
    try {
      work.#database = await openDatabase(name, {
        blocking: (_, next) => {
          work.#close('A newer page is open in another tab.');
          if (next === null) onErased();
        },
        terminated: () => work.#close("The browser's data for this site was cleared."),
      });
      await work.#read();
    } catch (error) {
      work.#close(causeOf(error));
    }
    return work;
  }

  get files(): Files {
    return this.#files;
  }

  get isStored(): boolean {
    return this.#line.length === 0;
  }

  /** When each lab that has been begun was last changed. */
  get changedAt(): ReadonlyMap<string, number> {
    return this.#changedAt;
  }

  watch(watcher: WorkWatcher): void {
    this.#watchers.push(watcher);
  }

  change(wanted: Changes, cause: Cause): void {
    const changes = new Map(
      [...wanted].filter(([path, now]) => !isSame(this.#files.get(path), now)),
    );
    const paths = [...changes.keys()];
    if (paths.length === 0) return;
    // A browser that is short of room clears sites that haven't asked to be spared.
    if (this.#changedAt.size === 0) void navigator.storage?.persist?.();
    const fresh = new Set(paths.map(labOf).filter((lab) => !this.#changedAt.has(lab)));
    this.#starter = new Map([
      ...this.#starter,
      ...[...this.#files].filter(([path]) => fresh.has(labOf(path))),
    ]);
    const before = new Map(paths.map((path) => [path, this.#files.get(path)]));
    const at = Date.now();
    for (const [path, bytes] of changes) this.#take({ path, bytes, at });

    // Typing joins the write before it, unless that is on its way to the disk.
    const last = this.#line.at(-1);
    const isMoreTyping = cause === 'typing' && last?.cause === cause && last !== this.#storing;
    if (isMoreTyping && paths.every((path) => last.changes.has(path))) {
      this.#line.splice(-1, 1, { ...last, changes: new Map([...last.changes, ...changes]), at });
    } else this.#line.push({ changes, before, cause, at });
    void this.#storeAll();
    this.#tell(paths);
  }

  /** Newest first. */
  async versionsOf(path: string): Promise<Version[]> {
    return ((await this.#database?.getAllFromIndex('versions', 'path', path)) ?? []).toReversed();
  }

  /** Whether it is a file as the lab hands it out, under that name or another. */
  isStarter({ path, bytes }: Version): boolean {
    return [...this.#starters].some(
      ([given, starter]) => labOf(given) === labOf(path) && isSame(starter, bytes),
    );
  }

  /** The paths of the files that were deleted or renamed. */
  async formerFiles(): Promise<string[]> {
    return ((await this.#database?.getAllKeys('files')) ?? []).filter((p) => !this.#files.has(p));
  }

  timeOf(event: 'downloaded' | 'finished', lab: string): number | undefined {
    return this.#times.get(`${event}/${lab}`);
  }

  note(event: 'downloaded' | 'finished', lab: string): void {
    const time = { name: `${event}/${lab}`, at: Date.now() };
    this.#times.set(time.name, time.at);
    this.#tell([]);
    void this.#ifPossible(async (database) => {
      await database.put('times', time);
      this.#tabs.postMessage([]);
    });
  }

  /** A lab's given files, as the student last saw them. */
  seen(lab: string): Promise<Files | undefined> {
    return this.#ifPossible((database) => database.get('seen', lab));
  }

  async see(lab: string, given: Files): Promise<void> {
    await this.#ifPossible((database) => database.put('seen', given, lab));
  }

  /** Removes all of it from the browser. Every tab that has it open is told. */
  async erase(): Promise<void> {
    this.#close('It is being erased.');
    try {
      await deleteDB(this.#name);
    } catch (error) {
      // A browser that blocks the site's data has none to erase.
      if (Object(error).name !== 'SecurityError') return this.#close(causeOf(error));
    }
    this.#onErased();
  }

  /** A write that fails, such as a large file's, holds up only later ones to the same files. */
  async #storeAll(): Promise<void> {
    if (this.#storing) return;
    clearTimeout(this.#retry);
    const stuck = new Set<string>();
    for (let at = 0; this.#database && (this.#storing = this.#line[at]);) {
      const paths = [...this.#storing.changes.keys()];
      if (
        !paths.some((path) => stuck.has(path)) &&
        (await this.#store(this.#database, this.#storing))
      ) {
        this.#line.splice(at, 1);
      } else {
        for (const path of paths) stuck.add(path);
        at++;
      }
    }
    this.#storing = undefined;
    if (this.#database && this.isStored) this.problem = undefined;
    else if (this.#database) this.#retry = setTimeout(() => void this.#storeAll(), RETRY_MS);
    this.#tell([]);
  }

  async #store(database: Database, write: Write): Promise<boolean> {
    const starter = this.#starter;
    try {
      const crossed = await store(database, write, starter);
      this.#starter = new Map([...this.#starter].filter(([path]) => !starter.has(path)));
      this.#tabs.postMessage([...starter.keys(), ...write.changes.keys()]);
      if (crossed.length > 0) for (const watcher of this.#watchers) watcher.crossed?.(crossed);
      return true;
    } catch (error) {
      if (this.#database) this.problem = causeOf(error);
      return false;
    }
  }

  /** Reads these files, or all. One with a change that is still in line stays as it is here. */
  async #read(paths?: readonly string[]): Promise<void> {
    const transaction = this.#database?.transaction(['files', 'times']);
    if (!transaction) return;
    const files = transaction.objectStore('files');
    const [found, times] = await Promise.all([
      paths ? Promise.all(paths.map((path) => files.get(path))) : files.getAll(),
      transaction.objectStore('times').getAll(),
    ]);
    for (const { name, at } of times) this.#times.set(name, at);
    const stored = found
      .filter((file) => file !== undefined)
      .filter(({ path }) => !this.#line.some(({ changes }) => changes.has(path)));
    const begun = new Set(stored.map(({ path }) => labOf(path)));
    const starter = [...this.#files.keys()].filter(
      (path) => begun.has(labOf(path)) && !this.#changedAt.has(labOf(path)),
    );
    for (const path of starter) this.#files.delete(path);
    for (const file of stored) this.#take(file);
    this.#tell([...starter, ...stored.map(({ path }) => path)]);
  }

  #take({ path, bytes, at }: Omit<StoredFile, 'versionedAt'>): void {
    if (bytes) this.#files.set(path, bytes);
    else this.#files.delete(path);
    this.#changedAt.set(labOf(path), Math.max(at, this.#changedAt.get(labOf(path)) ?? 0));
  }

  /** For what is no part of the work. If the disk is full, the next change to a file says so. */
  async #ifPossible<Value>(
    use: (database: Database) => Promise<Value>,
  ): Promise<Value | undefined> {
    return this.#database && use(this.#database).catch(() => undefined);
  }

  #close(problem: string): void {
    this.#database?.close();
    this.#database = undefined;
    this.problem = problem;
    this.#tell([]);
  }

  #tell(paths: readonly string[]): void {
    for (const watcher of this.#watchers) watcher.changed(paths);
  }
}

function causeOf(error: unknown): string {
  const name = error instanceof DOMException ? error.name : '';
  if (name === 'QuotaExceededError') return 'The disk is full.';
  if (name === 'VersionError') return 'A newer version of this page has stored it. Reload.';
  if (name === 'SecurityError') return 'It is set to block data from this site.';
  return `It says: ${messageOf(error)}`;
}
