import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../../project/user-error.ts';
import { namesIn } from '../../project/write-files.ts';
import type { LabLines, Student } from '../results/outcome.ts';
import { ADJUSTMENT, RELEASE, type Override } from '../results/rulings.ts';
import { BOM, isBlank, numberIn, plain, readSheet, withId, type Row } from './sheet.ts';

const HEADINGS = ['student', 'line', 'points', 'reason'];
export const NO_OVERRIDES = `${BOM}${HEADINGS.join(',')}\r\n`;

/** Throws one error that names every row that is wrong. The lab that was asked for comes last. */
export function readOverrides(
  file: string,
  students: readonly Student[],
  labs: readonly LabLines[],
): Override[] {
  const sheet = readSheet(file, (rows) =>
    rows.findIndex((row) => HEADINGS.every((heading) => columnsLike(heading, row).length > 0)),
  );
  if (!sheet) throw new UserError(`${file} needs a row of headings: ${HEADINGS.join(', ')}.`);
  const { headings, body, placeOf } = sheet;
  const columns = HEADINGS.map((heading) => {
    const [column = 0, other] = columnsLike(heading, headings);
    if (other === undefined) return column;
    throw new UserError(
      `${file} has both "${headings[column]}" and "${headings[other]}". Call just one "${heading}".`,
    );
  });
  const named = withId(students, ({ id }) => [id]);

  const overrides: Override[] = [];
  const problems: string[] = [];
  for (const row of body) {
    try {
      if (!isBlank(row.slice(headings.length))) {
        throw new UserError(
          'It has more cells than headings. Put quotes around text with a comma.',
        );
      }
      const cells = columns.map((column) => row[column]?.trim() ?? '');
      const override = overrideIn(cells, named, labs);
      if (overrides.some((earlier) => isRival(earlier, override))) {
        throw new UserError(`An earlier row already sets "${override.line}" for this student.`);
      }
      overrides.push(override);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problems.push(`${placeOf(row)}: ${error.message}`);
    }
  }
  if (problems.length > 0) throw new UserError(problems.join('\n'));
  return overrides;
}

/** The files beside overrides.csv that a sync tool or a person made of it. Excel's lock begins with ~. */
export function copiesOf(file: string): string[] {
  return namesIn(dirname(file))
    .filter((name) => /^(?!~).*overrides.*(\.csv$|conflict)/is.test(name))
    .filter((name) => name !== basename(file))
    .map((name) => join(dirname(file), name));
}

/** Throws if a copy has a row that is not among the file's own. Only a person knows which is meant. */
export function expectNoRowsAstray(
  file: string,
  own: readonly Override[],
  students: readonly Student[],
  labs: readonly LabLines[],
): void {
  const remedy = `Put the rows that should count in ${basename(file)}, and move the copy out of this folder.`;
  for (const copy of copiesOf(file)) {
    let rows: Override[];
    try {
      rows = readOverrides(copy, students, labs);
    } catch (error) {
      throw error instanceof UserError ? new UserError(`${error.message}\n${remedy}`) : error;
    }
    const astray = rows
      .filter((row) => !own.some((each) => isDeepStrictEqual(each, row)))
      .map(({ student, line, points }) => `${student}, ${line}, ${points}`);
    if (astray.length > 0) {
      throw new UserError(
        `${copy} has rows that ${basename(file)} lacks: ${astray.join('; ')}. ${remedy}`,
      );
    }
  }
}

/** An exact heading wins over one that only begins so, such as "points given". */
function columnsLike(heading: string, row: Row): number[] {
  const like = [...row.keys()].filter((column) => plain(row[column]).startsWith(heading));
  const exact = like.filter((column) => plain(row[column]) === heading);
  return exact.length > 0 ? exact : like;
}

function overrideIn(
  [who = '', what = '', amount = '', reason = '']: Row,
  named: (id: string) => Student[],
  labs: readonly LabLines[],
): Override {
  const [student, other] = named(who);
  if (!student || other) {
    throw new UserError(`No student has the id "${who}". The ids are in grades.csv.`);
  }
  const { lab, line, most, isCost } = targetOf(what, labs);
  const number = line === RELEASE && most === 0 && amount === '' ? 0 : numberIn(amount);
  if (number === undefined) throw new UserError(`The points "${amount}" are not a number.`);
  const points = isCost ? Math.abs(number) : number;
  if (most !== undefined && (points < 0 || points > most)) {
    throw new UserError(
      `"${line}" takes ${most === 0 ? 'no' : `0 to ${most}`} points, not ${amount}. Use "${ADJUSTMENT}".`,
    );
  }
  if (reason === '') throw new UserError('It has no reason.');
  return { student: student.id, lab, line, points, reason };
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
      { lab, line: RELEASE, most: 0 },
      ...lines.map(({ id, points }) => ({ lab, line: id, most: points })),
      ...Object.entries(penalties).map(([line, most]) => ({ lab, line, most, isCost: true })),
    ])
    .findLast(({ lab, line }) => [line, `${lab}/${line}`].map(plain).includes(plain(cell)));
  if (found) return found;
  throw new UserError(
    `There is no line "${cell}". Give the id of a line, "${ADJUSTMENT}" or "${RELEASE}".`,
  );
}

function isRival(a: Override, b: Override): boolean {
  return (
    ![ADJUSTMENT, RELEASE].includes(a.line) &&
    a.student === b.student &&
    a.lab === b.lab &&
    a.line === b.line
  );
}
