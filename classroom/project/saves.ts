import { existsSync, statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { isClutter } from './files.ts';

/** What `watchSaves` tells of some files that were saved together. */
export interface Save {
  /** The ids of the labs that they are in. */
  readonly labs: readonly string[];
  /** A rubric or what it is built from is among them, so a loaded one is out of date. */
  readonly changesRubric: boolean;
  /** On Linux, a watcher misses what a new folder held by the time that it noticed the folder. */
  readonly newFolders: readonly string[];
}

/** Calls back whenever files are saved under a folder of labs. */
export async function watchSaves(
  folder: string,
  onSave: (save: Save) => void,
): Promise<{ unsubscribe(): Promise<void> }> {
  const { subscribe } = await import('@parcel/watcher');
  const listen: Parameters<typeof subscribe>[1] = (error, events) => {
    if (error) return console.error(error.message);
    // An editor's swap file changes with each key that is typed.
    const paths = events
      .map(({ path }) => relative(folder, path).split(sep))
      .filter((parts) => !parts.some(isClutter));
    if (paths.length === 0) return;
    const newFolders = events.map(({ path }) => path).filter(isNewFolder);
    const save = {
      newFolders,
      labs: paths.map(([lab = '']) => lab),
      changesRubric: paths.some(([, part = '']) => /^(rubric|contract\.ts|lab\.json)$/.test(part)),
    };
    if (newFolders.length === 0) return onSave(save);
    watching = watching.then(async (old) => {
      await old.unsubscribe();
      return subscribe(folder, listen);
    });
    watching.then(() => onSave(save), console.error);
  };
  let watching = subscribe(folder, listen);
  await watching;
  return { unsubscribe: async () => (await watching).unsubscribe() };
}

function isNewFolder(path: string): boolean {
  if (process.platform !== 'linux') return false;
  return existsSync(path) && statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}
