import { existsSync, readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { addTo } from '../../../uml/graph.ts';
import { textOf } from '../../project/text.ts';
import { UserError } from '../../project/user-error.ts';

/** Without this mark, Excel takes UTF-8 for the local code page. */
export const BOM = '\uFEFF';

const DELIMITERS = [',', ';', '\t'];

export type Row = readonly string[];

/** A CSV file as a spreadsheet or a course system saved it. */
export interface Sheet {
  readonly rows: readonly Row[];
  readonly headings: Row;
  /** The rows below the headings, less the blank ones. */
  readonly body: readonly Row[];
  /** The file's name and the row's number, to begin a message. */
  placeOf(this: void, row: Row): string;
  /** Trimmed, and empty if there is no such column. The heading is `plain`. */
  cellUnder(this: void, heading: string, row: Row): string;
  /** The text of a file like this one, with other cells. */
  textWith(rows: readonly Row[]): string;
}

/** `undefined` if `findHeadings` finds none, however the cells are separated. */
export function readSheet(
  file: string,
  findHeadings: (rows: readonly string[][]) => number,
): Sheet | undefined {
  if (!existsSync(file)) throw new UserError(`There is no file ${file}.`);
  const bytes = readFileSync(file);
  const text = textOf(bytes);
  if (text.includes('\uFFFD') && !bytes.includes('\uFFFD')) {
    throw new UserError(`${file} is not UTF-8 text. Save it again as "CSV UTF-8".`);
  }
  const mark = bytes.equals(Buffer.from(text)) ? '' : BOM;
  const newline = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const lines = text.replaceAll(/\r\n?/g, '\n');

  for (const delimiter of DELIMITERS) {
    const { data: rows, errors } = Papa.parse<string[]>(lines, { delimiter, newline: '\n' });
    const top = findHeadings(rows);
    if (top < 0) continue;
    const [error] = errors;
    if (error) throw new UserError(`${file}, row ${(error.row ?? 0) + 1}: ${error.message}.`);
    const headings = rows[top] ?? [];
    return {
      rows,
      headings,
      body: rows.slice(top + 1).filter((row) => !isBlank(row)),
      placeOf: (row) => `${file}, row ${rows.findIndex((each) => each === row) + 1}`,
      cellUnder: (heading, row) => row[headings.map(plain).indexOf(heading)]?.trim() ?? '',
      textWith: (changed) =>
        mark +
        Papa.unparse([...changed], { delimiter, newline: '\n' }).replaceAll('\n', newline) +
        newline,
    };
  }
  return undefined;
}

/** For a file that a person made. Its headings are `bareHeading`s, and `wanted` says which it needs. */
export function readList(file: string, wanted: string, isHeadings: (row: Row) => boolean): Sheet {
  const sheet = readSheet(file, (rows) =>
    rows.findIndex((row) => isHeadings(row.map(bareHeading))),
  );
  if (!sheet) throw new UserError(`${file} needs a row of headings${wanted}.`);
  const headings = sheet.headings.map(bareHeading);
  const cellUnder: Sheet['cellUnder'] = (heading, row) =>
    row[headings.indexOf(heading)]?.trim() ?? '';
  return { ...sheet, headings, cellUnder };
}

/** "E-mail Address" and "email_address" are one heading. */
function bareHeading(cell: string): string {
  return plain(cell).replaceAll(/[\s_.:-]/g, '');
}

/** With commas, for a system that is not known to take what a spreadsheet may have saved. */
export function csvText(rows: readonly Row[], { quotes = false } = {}): string {
  return `${Papa.unparse([...rows], { quotes })}\r\n`;
}

/** A heading or a name, as it is compared. */
export function plain(cell = ''): string {
  return cell.normalize('NFKC').trim().toLowerCase();
}

/** An id, as it is compared. grades.csv puts ' before one that looks like a formula. */
function plainId(cell: string): string {
  return plain(cell)
    .replace(/^'/, '')
    .replace(/^(\d+)[.,]0$/, '$1');
}

/** Finds the items that have an id. A spreadsheet drops leading zeros, which is borne if `isLoose`. */
export function withId<Item>(
  items: readonly Item[],
  idsOf: (item: Item) => readonly string[],
  isLoose = true,
): (id: string) => Item[] {
  const spellings = [
    (id: string) => id.trim(),
    plainId,
    (id: string) => plainId(id).replace(/^0+(?=\d+$)/, ''),
  ];
  const tables = spellings.slice(0, isLoose ? undefined : 1).map((spell) => {
    const table = new Map<string, Item[]>();
    for (const item of items) {
      for (const id of new Set(idsOf(item).map(spell))) {
        if (id) addTo(table, id, item);
      }
    }
    return (id: string) => table.get(spell(id));
  });
  return (id) => tables.map((find) => find(id)).find(Boolean) ?? [];
}

/** The words of a name, with no accents or signs. */
export function wordsOf(name: string): string[] {
  const bare = name
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}\s_,-]/gu, '');
  return bare.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The indexes of the columns that have one of these `plain` headings. */
export function columnsUnder(wanted: readonly string[], headings: Row): number[] {
  return [...headings.keys()].filter((index) => wanted.includes(plain(headings[index])));
}

export function isBlank(row: Row): boolean {
  return row.every((cell) => plain(cell) === '');
}

/** Takes a decimal point or comma. Three decimals might be thousands, so they make no number. */
export function numberIn(cell = ''): number | undefined {
  const text = plain(cell).replace(/^'/, '').replace(/^[−–]/, '-').replace(',', '.');
  return /^[+-]?(\d+(\.(?!\d{3}$)\d*)?|\.\d+)$/.test(text) ? Number(text) : undefined;
}
