import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isClutter } from '../../project/files.ts';
import type { Entry } from '../submissions/entry.ts';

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
