import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isClutter } from '../../project/files.ts';

/** A file in a folder or a zip. Nothing is read until it is wanted. */
export interface Entry {
  /** With forward slashes. A folder or a link ends in one, and has no contents of its own. */
  readonly path: string;
  size(): number;
  read(): Promise<Buffer>;
}

/** Something about one submission stops it from being read. The rest of a class is not affected. */
export class Unreadable extends Error {
  override readonly name = 'Unreadable';
}

export function folderEntry(path: string): Entry {
  return { path: `${path}/`, size: () => 0, read: async () => Buffer.alloc(0) };
}

export function fileEntry(path: string, file: string): Entry {
  return { path, size: () => statSync(file).size, read: async () => readFileSync(file) };
}

/** A link is never followed, since it may lead anywhere. It passes for an empty folder. */
export function entriesUnder(folder: string, prefix = '', isSkipped = isClutter): Entry[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !isSkipped(name))
    .flatMap((item) => {
      const [path, file] = [prefix + item.name, join(folder, item.name)];
      if (item.isFile()) return [fileEntry(path, file)];
      return [
        folderEntry(path),
        ...(item.isDirectory() ? entriesUnder(file, `${path}/`, isSkipped) : []),
      ];
    });
}
