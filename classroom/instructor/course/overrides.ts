import type { Line } from '../../grader/rubric/line.ts';
import type { Lab } from '../../project/lab.ts';
import { UserError } from '../../project/user-error.ts';
import type { Student } from './download.ts';
import { BOM, isBlank, numberIn, plain, plainId, readSheet } from './sheet.ts';

const HEADINGS = ['student', 'line', 'points', 'reason'];
export const ADJUSTMENT = 'adjustment';
export const NO_OVERRIDES = `${BOM}${HEADINGS.join(',')}\r\n`;

/** A row of overrides.csv. */
export interface Override {
  readonly student: string;
  readonly lab: string;
  /** The id of a line or a penalty, or `ADJUSTMENT`. */
  readonly line: string;
  /** What the line earns, what the penalty costs, or what is added. */
  readonly points: number;
  readonly reason: string;
}

export interface LabLines {
  readonly lab: Lab;
  readonly lines: readonly Line[];
}

/** Throws one error that names every row that is wrong. The lab that was asked for comes last. */
export function readOverrides(
  file: string,
  students: readonly Student[],
  labs: readonly LabLines[],
): Override[] {
  const columnsOf = (row: readonly string[]): number[] =>
    HEADINGS.map((heading) => row.findIndex((cell) => plain(cell).startsWith(heading)));
  const sheet = readSheet(file, (rows) => rows.findIndex((row) => !columnsOf(row).includes(-1)));
  if (!sheet) throw new UserError(`${file} needs a row of headings: ${HEADINGS.join(', ')}.`);
  const headings = sheet.rows[sheet.top] ?? [];

  const overrides: Override[] = [];
  const problems: string[] = [];
  for (const [index, row] of sheet.rows.entries()) {
    if (index <= sheet.top || isBlank(row)) continue;
    try {
      if (!isBlank(row.slice(headings.length))) {
        throw new UserError(
          'It has more cells than headings. Put quotes around text with a comma.',
        );
      }
      const cells = columnsOf(headings).map((column) => row[column]?.trim() ?? '');
      const override = overrideIn(cells, students, labs);
      if (overrides.some((earlier) => isRival(earlier, override))) {
        throw new UserError(`An earlier row already sets "${override.line}" for this student.`);
      }
      overrides.push(override);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problems.push(`${file}, row ${index + 1}: ${error.message}`);
    }
  }
  if (problems.length > 0) throw new UserError(problems.join('\n'));
  return overrides;
}

function overrideIn(
  [who = '', what = '', amount = '', reason = '']: readonly string[],
  students: readonly Student[],
  labs: readonly LabLines[],
): Override {
  const student = studentWith(who, students);
  const { lab, line, most, isCost } = targetOf(what, labs);
  const number = numberIn(amount);
  if (number === undefined) throw new UserError(`The points "${amount}" are not a number.`);
  const points = isCost ? Math.abs(number) : number;
  if (most !== undefined && (points < 0 || points > most)) {
    throw new UserError(`"${line}" takes 0 to ${most} points, not ${amount}. Use "${ADJUSTMENT}".`);
  }
  if (reason === '') throw new UserError('It has no reason.');
  return { student, lab, line, points, reason };
}

function studentWith(cell: string, students: readonly Student[]): string {
  // A spreadsheet drops leading zeros.
  const loosely = (id: string): string => plainId(id).replace(/^0+(?=\d+$)/, '');
  const exact = students.filter(({ id }) => id === cell);
  const [student, other] =
    exact.length > 0 ? exact : students.filter(({ id }) => loosely(id) === loosely(cell));
  if (student && !other) return student.id;
  throw new UserError(`No student has the id "${cell}". The ids are in grades.csv.`);
}

interface Target {
  readonly lab: string;
  readonly line: string;
  readonly most?: number;
  readonly isCost?: boolean;
}

/** An id that several labs have means the last of them, unless it is written as 'lab/id'. */
function targetOf(cell: string, labs: readonly LabLines[]): Target {
  const found = labs
    .flatMap(({ lab: { id: lab, penalties }, lines }): Target[] => [
      { lab, line: ADJUSTMENT },
      ...lines.map(({ id, points }) => ({ lab, line: id, most: points })),
      ...Object.entries(penalties).map(([line, most]) => ({ lab, line, most, isCost: true })),
    ])
    .findLast(({ lab, line }) => [line, `${lab}/${line}`].map(plain).includes(plain(cell)));
  if (found) return found;
  throw new UserError(`There is no line "${cell}". Give the id of a line, or "${ADJUSTMENT}".`);
}

function isRival(a: Override, b: Override): boolean {
  return a.line !== ADJUSTMENT && a.student === b.student && a.lab === b.lab && a.line === b.line;
}
