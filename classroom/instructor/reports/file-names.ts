import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import type { Student } from '../results/outcome.ts';

/** Short enough that two of them make a file's name, in any alphabet. */
const MAX_NAME_LENGTH = 36;
const MAX_DEPTH = 12;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** What each student's files are called, by id: safe on any system, and the same on every run. */
export function fileNamesOf(
  students: readonly Student[],
  taken: readonly string[] = [],
): Map<string, string> {
  const wanted = students.map(({ id, name }) => ({
    id,
    name: [...new Set([name, id])].map(safe).filter(Boolean).join('-'),
  }));
  const uses = new Map<string, number>();
  for (const name of [...taken, ...wanted.map((each) => each.name)]) {
    uses.set(name.toLowerCase(), (uses.get(name.toLowerCase()) ?? 0) + 1);
  }
  return new Map(
    wanted.map(({ id, name }) => {
      const isFree = name && uses.get(name.toLowerCase()) === 1 && !RESERVED_ON_WINDOWS.test(name);
      return [id, isFree ? name : `${name}_${digestOf(id)}`];
    }),
  );
}

/** A path from a student's zip as one that any system can write. Most stay as they are. */
export function writablePath(path: string): string {
  const { dir, name, ext } = posix.parse(path);
  const folders = dir.split('/');
  // A folder's name has no dot, so that it can't be a file's too.
  const parts = [
    ...(folders.length > MAX_DEPTH ? [dir] : folders).map((folder) =>
      writable(folder, /^[\p{L}\p{N} _()-]+(?<! )$/u),
    ),
    writable(name, /^[\p{L}\p{N} _().-]+$/u) + ext,
  ];
  return parts.join('/');
}

function writable(name: string, allowed: RegExp): string {
  const isFine =
    allowed.test(name) && name.length <= MAX_NAME_LENGTH && !RESERVED_ON_WINDOWS.test(name);
  return isFine ? name : `${safe(name)}_${digestOf(name)}`;
}

export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

export function safe(text: string): string {
  const words = text.normalize('NFC').match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];
  return words
    .join('-')
    .slice(0, MAX_NAME_LENGTH)
    .replace(/\p{Cs}$/u, '');
}
