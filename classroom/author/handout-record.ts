import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { HANDOUT_RECORD } from '../project/paths.ts';
import { textOf } from '../project/text.ts';
import { UserError } from '../project/user-error.ts';

const RECORD_VERSION = 1;

const INSIDE = /^(?!.*(^|\/)\.\.(\/|$))[^/\\:][^\\:]*$/;

const RecordFile = z.object({
  version: z.literal(RECORD_VERSION),
  labs: z.array(z.string()),
  /** The fingerprint of each given file as it was written, by its path. */
  files: z.record(z.string().check(z.regex(INSIDE)), z.string()),
});

/** What an earlier handout put in a folder. It tells given files from the student's own. */
export type HandoutRecord = z.infer<typeof RecordFile>;

export function readRecord(folder: string): HandoutRecord {
  const file = join(folder, HANDOUT_RECORD);
  if (!existsSync(file)) {
    if (
      existsSync(folder) &&
      readdirSync(folder).some((name) => !/^\.(git|DS_Store)$/.test(name))
    ) {
      throw new UserError(`${folder} holds other files and is no handout. Choose an empty folder.`);
    }
    return { version: RECORD_VERSION, labs: [], files: {} };
  }
  try {
    return RecordFile.parse(JSON.parse(textOf(readFileSync(file))));
  } catch {
    throw new UserError(`${file} is damaged, or from a newer version. Nothing was changed.`);
  }
}

/** The same for a file whose line ends Git or an editor has changed. */
export function fingerprintOf(bytes: Uint8Array): string {
  const text = Buffer.from(bytes).toString('latin1').replaceAll('\r\n', '\n');
  return createHash('sha256').update(text, 'latin1').digest('base64url').slice(0, 16);
}
