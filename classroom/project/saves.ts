import { lstatSync, readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { AsyncSubscription } from '@parcel/watcher';
import { isClutter } from './files.ts';
import { messageOf } from './user-error.ts';

/** What `watchSaves` tells of some files that were written, added or deleted together. */
export interface Save {
  readonly files: readonly string[];
  /** The ids of the labs that they are in. */
  readonly labs: readonly string[];
  /** A rubric or what it is built from is among them, so a loaded one is out of date. */
  readonly changesRubric: boolean;
}

/**
 * Calls back whenever files are saved under a folder of labs. The system's events say only when to
 * look, since they leave out what a new or moved folder holds. The disk says what has changed.
 */
export async function watchSaves(
  folder: string,
  onSave: (save: Save) => void,
): Promise<AsyncSubscription> {
  const { subscribe } = await import('@parcel/watcher');
  let subscription: AsyncSubscription | void;
  let known = new Map<string, string>();

  async function changedFiles(): Promise<string[]> {
    const [before, now] = [known, (known = new Map(stampsUnder(folder + sep)))];
    const paths = new Set([...before.keys(), ...now.keys()]);
    const changed = [...paths].filter((path) => before.get(path) !== now.get(path));
    const files = changed.filter((path) => !path.endsWith(sep));
    if (files.length === changed.length) return files;
    // On Linux, a subscription misses the folders inside a new one.
    await subscription?.unsubscribe().catch(complain);
    subscription = await subscribe(
      folder,
      () => void (looking = looking.then(look).catch(complain)),
    ).catch(complain);
    return [...files, ...(await changedFiles())];
  }

  async function look(): Promise<void> {
    const files = await changedFiles();
    const paths = files.map((file) => relative(folder, file).split(sep));
    if (files.length === 0) return;
    onSave({
      files,
      labs: paths.map(([lab = '']) => lab),
      changesRubric: paths.some(([, part = '']) => /^(rubric|contract\.ts|lab\.json)$/.test(part)),
    });
  }

  let looking: Promise<unknown> = changedFiles();
  await looking;
  return { unsubscribe: () => looking.then(() => subscription?.unsubscribe()) };
}

/** Each path, with a text that differs once it is written or replaced. A folder's ends in a slash. */
function stampsUnder(path: string): [path: string, stamp: string][] {
  try {
    const stats = lstatSync(path, { bigint: true });
    if (!stats.isDirectory()) return [[path, `${stats.ino} ${stats.size} ${stats.ctimeNs}`]];
    const inside = readdirSync(path)
      .filter((name) => !isClutter(name))
      .flatMap((name) => stampsUnder(join(path, name)));
    return [[join(path, sep), `${stats.ino} ${stats.birthtimeNs}`], ...inside];
  } catch {
    // It was deleted a moment ago.
    return [];
  }
}

function complain(error: unknown): void {
  console.error(`Saves may go unnoticed: ${messageOf(error)}`);
}
