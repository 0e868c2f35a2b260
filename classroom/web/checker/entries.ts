import type { Entry } from '../../grader/submissions/entry.ts';

/** Files in memory, as the grader takes those of a folder or a zip. */
export function entriesOf(files: Iterable<readonly [string, Uint8Array]>): Entry[] {
  return [...files].map(([path, bytes]) => ({
    path,
    size: () => bytes.length,
    read: async () => bytes,
  }));
}
