import type { System } from './layout.ts';
import { isBlank, numberIn, plain } from './sheet.ts';

type Row = readonly string[];

/** Where a course system's export keeps things. */
export interface Format {
  readonly system: System;
  readonly title: string;
  /** The index of the row of headings, or -1 if the rows are not in this format. */
  findHeadings(this: void, rows: readonly Row[]): number;
  /** The id that the system's download gives this row's student. Other rows have none. */
  idOf(row: Row, headings: Row): string | undefined;
  nameOf(row: Row): string;
  isLate(row: Row, headings: Row): boolean;
  /** Whether a column holds one assignment's grades. */
  isGrade(heading: string): boolean;
  /** The cell that says what the column is out of. */
  maximumOf(rows: readonly Row[], headings: Row, column: number): string | undefined;
}

export const CANVAS: Format = {
  system: 'canvas',
  title: 'Canvas',
  findHeadings: (rows) =>
    rows.findIndex((row) => plain(row[0]) === 'student' && row.map(plain).includes('id')),
  idOf: (row, headings) => cellUnder('id', row, headings)?.trim() || undefined,
  nameOf: ([name = '']) => name,
  isLate: () => false,
  isGrade: (heading) => /\(\d+\)$/.test(plain(heading)),
  maximumOf: (rows, _, column) =>
    rows.find(([cell]) => plain(cell) === 'points possible')?.[column],
};

/** 'Participant 123', in any language. */
const PARTICIPANT = /^\p{L}[^\d,;\t]*(\d+)$/u;

export const MOODLE: Format = {
  system: 'moodle',
  title: 'Moodle',
  findHeadings(rows) {
    const first = rows.findIndex((row) => row.length > 2 && PARTICIPANT.test(plain(row[0])));
    return rows.findLastIndex((row, index) => index < first && !isBlank(row));
  },
  idOf: ([cell]) => PARTICIPANT.exec(plain(cell))?.[1],
  nameOf: ([identifier, name]) => `${name} (${identifier})`,
  isLate: (row, headings) => /\blate\b/.test(plain(cellUnder('status', row, headings))),
  isGrade: (heading) => plain(heading) === 'grade',
  maximumOf(rows, headings, column) {
    const cells = rows.map((row) => cellUnder('maximum grade', row, headings) ?? row[column + 1]);
    return cells.find((cell) => numberIn(cell) !== undefined);
  },
};

function cellUnder(heading: string, row: Row, headings: Row): string | undefined {
  return row[headings.map(plain).indexOf(heading)];
}
