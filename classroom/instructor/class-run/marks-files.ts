// marks/ has a file for each marker, with a mark on each line, as JSON. A file is only ever added to.
import fs from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod/mini';
import { textOf } from '../../project/text.ts';
import { messageOf, UserError } from '../../project/user-error.ts';
import { namesIn } from '../../project/write-files.ts';
import { Decision, MARKS_VERSION, Stamp, type Mark } from '../results/marks.ts';

export const MARKS = 'marks';

const MarkLine = z.intersection(Decision, Stamp);
/** The desk reads the files again after each decision, so each line is checked only once. */
const checked = new Map<string, Mark>();

/** Why a class's folder is no place for what people decide, if it lies in the tool's cache. */
export function cacheProblem(folder: string): string | undefined {
  if (!folder.split(sep).includes('.arcade')) return undefined;
  return `${folder} is inside .arcade/, a cache that may be deleted. Move the folder out of it before you mark or override a grade. It works from any place.`;
}

/** The paths of the markers' files, in folders of their own too. An editor may have added ".txt". */
export function marksFilesIn(folder: string): string[] {
  return namesIn(folder)
    .toSorted()
    .map((name) => join(folder, name))
    .flatMap((path) => {
      if (fs.statSync(path).isDirectory()) return marksFilesIn(path);
      return /\.jsonl(\.txt)?$/i.test(path) ? path : [];
    });
}

/** Each file's marks, by its path. Throws if two copies of one mark differ. */
export function readMarksFiles(folder: string): Map<string, Mark[]> {
  const files = new Map(marksFilesIn(folder).map((file) => [file, readMarksFile(file)]));
  const seen = new Map<string, { file: string; mark: Mark }>();
  for (const [file, marks] of files) {
    for (const mark of marks) {
      const other = seen.get(mark.id);
      if (other && !isDeepStrictEqual(other.mark, mark)) {
        throw new UserError(
          `${other.file} and ${file} have two versions of the decision ${mark.id}. Delete the line that is wrong.`,
        );
      }
      seen.set(mark.id, { file, mark });
    }
  }
  return files;
}

/** Reads it whole, or throws. A last line that is cut short may be a slip of someone's, so it is no exception. */
export function readMarksFile(file: string): Mark[] {
  const bytes = fs.readFileSync(file);
  return textOf(bytes)
    .split(/\r\n?|\n/)
    .flatMap((line, index) => {
      if (line.trim() === '') return [];
      const where = `${file}, line ${index + 1},`;
      if (line.includes('\uFFFD') && !bytes.includes('\uFFFD')) {
        throw new UserError(`${where} is not UTF-8 text. Save the file again as UTF-8.`);
      }
      const mark = checked.get(line) ?? markIn(line, where);
      checked.set(line, mark);
      return mark;
    });
}

function markIn(line: string, where: string): Mark {
  const json = Object(parsed(line.trim()));
  if (json.version > MARKS_VERSION) {
    throw new UserError(`${where} was written by a later version. Upgrade to read it.`);
  }
  const { data } = MarkLine.safeParse(json);
  // The check drops a field whose name is mistyped.
  if (data && isDeepStrictEqual(data, json)) return data;
  throw new UserError(`${where} is damaged. Mend that line, or delete it.`);
}

/** They are on the disk when this returns. If it throws, none is. What the file had is never changed. */
export function appendMarks(file: string, marks: readonly Mark[]): void {
  let handle: number | undefined;
  let before: Buffer | undefined;
  try {
    fs.mkdirSync(dirname(file), { recursive: true });
    handle = fs.openSync(file, 'a');
    before = fs.readFileSync(file);
    const start = /[^\r\n]/.test(textOf(before).slice(-1)) ? '\n' : '';
    const lines = marks.map((mark) => `${JSON.stringify(mark)}\n`);
    fs.writeFileSync(handle, encodedLike(before, start + lines.join('')));
    fs.fsyncSync(handle);
  } catch (error) {
    if (before) fs.truncateSync(file, before.length);
    throw new UserError(`${file} could not be written. ${messageOf(error)}`);
  } finally {
    if (handle !== undefined) fs.closeSync(handle);
  }
}

/** An editor may have saved the file as UTF-16, which its first two bytes then say. */
function encodedLike(file: Buffer, text: string): Buffer {
  const byteOrderMark = file.toString('hex', 0, 2);
  if (byteOrderMark === 'fffe') return Buffer.from(text, 'utf16le');
  return byteOrderMark === 'feff' ? Buffer.from(text, 'utf16le').swap16() : Buffer.from(text);
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
