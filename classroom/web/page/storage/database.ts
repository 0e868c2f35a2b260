// What a browser keeps of a student's work, in IndexedDB. Every later release must open it.
import { openDB, type DBSchema, type IDBPDatabase, type OpenDBCallbacks } from 'idb';
import type { Files } from '../../../grader/submissions/files.ts';
import { isSame } from '../../../student/work-zip.ts';

const FORMAT = 1;

const TYPING_MS_PER_VERSION = 2 * 60_000;
const MAX_TYPED_VERSIONS = 60;

/** What took the place of a version. */
export type Cause = 'typing' | 'edit' | 'delete' | 'rename' | 'upload' | 'restore' | 'tab';

export interface Version {
  readonly path: string;
  readonly bytes: Uint8Array;
  /** When it was written, in milliseconds. */
  readonly at: number;
  readonly cause: Cause;
}

export interface StoredFile {
  readonly path: string;
  /** A deleted file has none. */
  readonly bytes?: Uint8Array;
  readonly at: number;
  readonly versionedAt: number;
}

interface Schema extends DBSchema {
  files: { key: string; value: StoredFile };
  versions: { key: number; value: Version; indexes: { path: string; typed: [string, Cause] } };
  /** When something happened: 'downloaded/<lab>' or 'finished/<lab>'. */
  times: { key: string; value: { name: string; at: number } };
  /** Each lab's given files, as the student last saw them. */
  seen: { key: string; value: Files };
}

export type Database = IDBPDatabase<Schema>;

/** With `undefined`, a file is deleted. */
export type Changes = ReadonlyMap<string, Uint8Array | undefined>;

export interface Write {
  readonly changes: Changes;
  /** What this tab took each file to hold. Anything else is another tab's work. */
  readonly before: Changes;
  readonly cause: Cause;
  readonly at: number;
}

export function openDatabase(name: string, events: OpenDBCallbacks<Schema>): Promise<Database> {
  return openDB<Schema>(name, FORMAT, {
    ...events,
    upgrade(database) {
      database.createObjectStore('files', { keyPath: 'path' });
      const versions = database.createObjectStore('versions', { autoIncrement: true });
      versions.createIndex('path', 'path');
      versions.createIndex('typed', ['path', 'cause']);
      database.createObjectStore('times', { keyPath: 'name' });
      database.createObjectStore('seen');
    },
  });
}

/**
 * Stores all of a write or none, with what it replaces, and any of the starter's files that were
 * never stored. Gives the paths where it met another tab's work.
 */
export async function store(database: Database, write: Write, starter: Files): Promise<string[]> {
  const transaction = database.transaction(['files', 'versions'], 'readwrite', {
    durability: 'strict',
  });
  const [files, versions] = [transaction.objectStore('files'), transaction.objectStore('versions')];
  const { at } = write;
  const crossed: string[] = [];

  async function keep(version: Version): Promise<void> {
    await versions.add(version);
    const typed = await versions.index('typed').getAllKeys([version.path, 'typing']);
    if (typed.length <= MAX_TYPED_VERSIONS) return;
    // Of the older half, every other one goes. So they reach back to the start, ever thinner.
    for (const key of typed.filter((_, age) => age % 2 === 1 && age < typed.length / 2)) {
      await versions.delete(key);
    }
  }

  /** The old name keeps the last of them too, so that it can still be brought back. */
  async function followRename(): Promise<void> {
    const paths = [...write.changes.keys()];
    const from = paths.find((path) => !write.changes.get(path));
    const to = paths.find((path) => !write.before.get(path));
    if (!from || !to) return;
    let last: Version | undefined;
    for (const key of await versions.index('path').getAllKeys(from)) {
      last = await versions.get(key);
      if (last) await versions.put({ ...last, path: to }, key);
    }
    if (last) await versions.add(last);
  }

  async function putAll(): Promise<void> {
    for (const [path, bytes] of starter) {
      if (!(await files.getKey(path))) await files.put({ path, bytes, at, versionedAt: 0 });
    }
    for (const [path, bytes] of write.changes) {
      const old = await files.get(path);
      let versionedAt = old?.versionedAt ?? 0;
      if (old?.bytes && !isSame(old.bytes, bytes)) {
        const cause = isSame(old.bytes, write.before.get(path)) ? write.cause : 'tab';
        if (cause === 'tab') crossed.push(path);
        if (cause !== 'typing' || Math.abs(at - versionedAt) >= TYPING_MS_PER_VERSION) {
          await keep({ path, bytes: old.bytes, at: old.at, cause });
          versionedAt = at;
        }
      }
      await files.put({ path, bytes, at, versionedAt });
    }
    if (write.cause === 'rename') await followRename();
  }

  await Promise.all([putAll(), transaction.done]);
  return crossed;
}
