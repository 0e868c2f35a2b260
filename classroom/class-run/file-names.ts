import { createHash } from 'node:crypto';
import type { Student } from '../submissions/download.ts';

const MAX_NAME_LENGTH = 36;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** What each student's files are called, by id: safe on any system, and the same on every run. */
export function fileNamesOf(students: readonly Student[]): Map<string, string> {
  const wanted = students.map(({ id, name }) => ({
    id,
    name: [...new Set([name, id])].map(safe).filter(Boolean).join('-'),
  }));
  const uses = new Map<string, number>();
  for (const { name } of wanted)
    uses.set(name.toLowerCase(), (uses.get(name.toLowerCase()) ?? 0) + 1);
  return new Map(
    wanted.map(({ id, name }) => {
      const isFree = name && uses.get(name.toLowerCase()) === 1 && !RESERVED_ON_WINDOWS.test(name);
      return [id, isFree ? name : `${name}_${digestOf(id)}`];
    }),
  );
}

/** A path from a student's zip as one that any system can write. Most stay as they are. */
export function writablePath(path: string): string {
  const parts = path.split('/');
  return parts
    .map((part, index) => {
      const ending = index === parts.length - 1 ? (/\.\w+$/.exec(part)?.[0] ?? '') : '';
      const stem = part.slice(0, part.length - ending.length);
      // A folder's name has no dot, so that it can't be a file's too.
      const isFine = (
        ending ? /^[\p{L}\p{N} _.()-]+$/u : /^[\p{L}\p{N} _()-]*[\p{L}\p{N}_)]$/u
      ).test(stem);
      return isFine && stem.length <= 2 * MAX_NAME_LENGTH && !RESERVED_ON_WINDOWS.test(stem)
        ? part
        : `${safe(stem)}_${digestOf(part)}${ending}`;
    })
    .join('/');
}

export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

function safe(text: string): string {
  const words = text.normalize('NFC').match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];
  return Array.from(words.join('-')).slice(0, MAX_NAME_LENGTH).join('');
}
