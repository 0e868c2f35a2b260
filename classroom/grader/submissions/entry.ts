import type * as z from 'zod/mini';
import { textOf } from '../../project/text.ts';

/** A file in a folder or a zip. Nothing is read until it is wanted. */
export interface Entry {
  /** With forward slashes. A folder or a link ends in one, and has no contents of its own. */
  readonly path: string;
  /** When it was written, in milliseconds, if a zip says so. */
  readonly time?: number;
  size(): number;
  read(): Promise<Uint8Array>;
}

/** Files in memory, as the grader takes those of a folder or a zip. */
export function entriesOf(files: Iterable<readonly [string, Uint8Array]>): Entry[] {
  return [...files].map(([path, bytes]) => ({
    path,
    size: () => bytes.length,
    read: async () => bytes,
  }));
}

/** Something about one submission stops it from being read. The rest of a class is not affected. */
export class Unreadable extends Error {
  override readonly name = 'Unreadable';
}

/** What a file of the tool's own holds, unless it is missing or someone has spoilt it. */
export async function jsonIn<Value>(
  entries: readonly Entry[],
  path: string,
  shape: z.ZodMiniType<Value>,
): Promise<Value | undefined> {
  const bytes = await entries.find((entry) => entry.path === path)?.read();
  try {
    return bytes && shape.parse(JSON.parse(textOf(bytes)));
  } catch {
    return undefined;
  }
}
