import Papa from 'papaparse';
import { totalOf, type LabLines, type Outcome, type Part } from '../results/outcome.ts';
import { BOM } from '../course/sheet.ts';
import { sum } from '../../grader/grading/results.ts';
import { printable } from '../../grader/grading/terminal.ts';

/** Papa's own pattern misses a formula that has a line break in it. */
const FORMULA = /^[=+\-@\t\r]/;
const NOTES = ['tier', 'status', 'late', 'held', 'penalties', 'overrides'];

/** A row for each student: the scores, what a person should know, and then each line's points. */
export function gradesCsv(labs: readonly LabLines[], outcomes: readonly Outcome[]): string {
  const isOneLab = labs.length === 1;
  const scores = labs.length === 2 ? ['basic', 'extra'] : labs.map(({ lab }) => lab.id);
  const headings = [
    'student',
    'id',
    ...(isOneLab ? ['score'] : [...scores, 'total']),
    ...NOTES,
    ...labs.flatMap(({ lab, lines }) => lines.map(({ id }) => (isOneLab ? id : `${lab.id}/${id}`))),
  ];
  const rows = outcomes.map((outcome) => {
    const { name, id, isLate, parts } = outcome;
    const texts = (of: (part: Part) => readonly string[]): string =>
      [...new Set(parts.flatMap(of))].join(' ');
    return [
      name,
      id,
      ...(isOneLab ? [] : parts.map(({ score, isAbsent }) => (isAbsent ? null : score))),
      totalOf(outcome),
      texts(({ tier }) => (tier ? [tier] : [])),
      texts(({ status, isAbsent }) => (isAbsent ? [] : [status])),
      isLate ? 'late' : '',
      texts(({ holds }) => holds),
      sum(parts.flatMap(({ penalties }) => penalties.map(({ points }) => points))),
      texts(({ overrides }) =>
        overrides.map(
          ({ line, points, reason, isStale }) =>
            `${line} ${points}: ${reason}${isStale ? ' (out of date)' : ''}`,
        ),
      ),
      ...parts.flatMap(({ lines, score, unmarked }, index) =>
        (labs[index]?.lines ?? []).map(({ id: wanted }) =>
          score === null || unmarked.includes(wanted)
            ? null
            : lines.find((line) => line.id === wanted)?.earned,
        ),
      ),
    ].map((cell) => (typeof cell === 'string' ? printable(cell) : cell));
  });
  // A spreadsheet that is set up for semicolons would start a new cell at an unquoted one.
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && cell.includes(';');
  return `${BOM}${Papa.unparse([headings, ...rows], { escapeFormulae: FORMULA, quotes })}\r\n`;
}
