// marks/ has a file for each marker, with a mark on each line, as JSON. A file is only ever added to.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { textOf } from '../../project/text.ts';
import { messageOf, UserError } from '../../project/user-error.ts';
import { namesIn } from '../../project/write-files.ts';
import { Decision, MARKS_VERSION, Stamp, type Mark } from '../results/marks.ts';

export const MARKS = 'marks';

const MarkLine = z.intersection(Decision, Stamp);
/** The desk reads the files again after each decision, so each line is checked only once. */
const checked = new Map<string, Mark>();

/** The paths of the markers' files, in folders of their own too. */
export function marksFilesIn(folder: string): string[] {
  return namesIn(folder)
    .toSorted()
    .map((name) => join(folder, name))
    .flatMap((path) => {
      if (fs.statSync(path).isDirectory()) return marksFilesIn(path);
      return /\.jsonl$/i.test(path) ? path : [];
    });
}

/** Throws if a line is damaged. A last line that was cut off was never saved, and is passed over. */
export function readMarksFile(file: string): Mark[] {
  const lines = textOf(fs.readFileSync(file)).split('\n');
  return lines.flatMap((line, index) => {
    const known = checked.get(line);
    if (known) return known;
    const json = parsed(line);
    if (line.trim() === '' || (json === undefined && index === lines.length - 1)) return [];
    if (Object(json).version > MARKS_VERSION) {
      throw new UserError(`${file} was written by a later version. Upgrade to read it.`);
    }
    const { data } = MarkLine.safeParse(json);
    if (!data) {
      throw new UserError(`${file}, line ${index + 1}, is damaged. Mend that line, or delete it.`);
    }
    checked.set(line, data);
    return data;
  });
}

/** They are on the disk when this returns. If it throws, none is. */
export function appendMarks(file: string, marks: readonly Mark[]): void {
  let handle: number | undefined;
  let size: number | undefined;
  try {
    fs.mkdirSync(dirname(file), { recursive: true });
    handle = fs.openSync(file, 'a');
    const bytes = fs.readFileSync(file);
    const end = bytes.lastIndexOf('\n') + 1;
    const isOpenLine = parsed(textOf(bytes.subarray(end))) !== undefined;
    size = isOpenLine ? bytes.length : end;
    if (size < bytes.length) fs.truncateSync(file, size);
    const lines = marks.map((mark) => `${JSON.stringify(mark)}\n`);
    fs.writeFileSync(handle, (isOpenLine ? '\n' : '') + lines.join(''));
    fs.fsyncSync(handle);
  } catch (error) {
    if (size !== undefined) fs.truncateSync(file, size);
    throw new UserError(`${file} could not be written. ${messageOf(error)}`);
  } finally {
    if (handle !== undefined) fs.closeSync(handle);
  }
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
