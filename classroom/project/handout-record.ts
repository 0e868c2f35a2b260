import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { HANDOUT_RECORD } from './paths.ts';
import { textOf } from './text.ts';
import { UserError } from './user-error.ts';

const INSIDE = /^(?!.*(^|\/)\.\.(\/|$))[^/\\:][^\\:]*$/;

export const RecordFile = z.object({
  version: z.literal(1),
  labs: z.array(z.string()),
  /** The fingerprint of each given file as it was written, by its path. */
  files: z.record(z.string().check(z.regex(INSIDE)), z.string()),
  /** The same for the code that a student began with, to tell which labs have work in them. */
  starters: z.optional(z.record(z.string(), z.string())),
});

/** What a handout put in a folder, if it is one. It tells given files from the student's own. */
export function readRecord(folder: string): z.infer<typeof RecordFile> | undefined {
  const file = join(folder, HANDOUT_RECORD);
  try {
    return existsSync(file) ? RecordFile.parse(JSON.parse(textOf(readFileSync(file)))) : undefined;
  } catch {
    throw new UserError(`${file} is damaged, or from a newer version. Nothing was changed.`);
  }
}
