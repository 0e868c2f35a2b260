import { maxOf } from '../../grader/grading/results.ts';
import { allLabs } from '../../project/lab.ts';
import { UserError } from '../../project/user-error.ts';
import { LabNames } from '../../grader/submissions/lab-names.ts';
import type { Format } from './formats.ts';
import type { LabLines } from './overrides.ts';
import { numberIn, plain, type Sheet } from './sheet.ts';

export interface Column {
  readonly index: number;
  readonly heading: string;
  readonly outOf?: number;
  readonly decimalMark: '.' | ',';
}

/**
 * The columns to fill, by lab. The last lab must have one, which `asked` may name. Those that it
 * builds on are filled in only where their column is plain.
 */
export function chooseColumns(
  { rows, top }: Sheet,
  format: Format,
  labs: readonly LabLines[],
  asked?: string,
): Map<string, Column> {
  const headings = rows[top] ?? [];
  const all = headings.map((heading, index): Column => {
    const maximum = format.maximumOf(rows, headings, index) ?? '';
    const decimalMark = maximum.includes(',') ? ',' : '.';
    return { index, heading: heading.trim(), outOf: numberIn(maximum), decimalMark };
  });
  const grades = all.filter(({ heading }) => format.isGrade(heading));
  const names = new LabNames(allLabs());
  const labOf = ({ heading }: Column): string | undefined => names.find(heading)?.lab.id;

  function columnOfLast(last: LabLines): Column {
    const { id, submission } = last.lab;
    const [column, other] =
      asked === undefined
        ? grades.filter((each) => labOf(each) === id || (grades.length === 1 && !labOf(each)))
        : all.filter((each) => isCalled(each, asked));
    if (!column || other) {
      const wanted = asked === undefined ? `that is plainly ${submission}'s` : `"${asked}"`;
      const choices = (grades.length > 0 ? grades : all).map(({ heading }) => `"${heading}"`);
      throw new UserError(
        `The gradebook has no single column ${wanted}. Name one with --column: ${choices.join(', ')}.`,
      );
    }
    if (asked !== undefined || fits(column, last)) return column;
    throw new UserError(
      `The gradebook's "${column.heading}" is out of ${column.outOf}, and the lab is out of ${maxOf(last.lines)}. To fill in the points as they are, add --column "${column.heading}".`,
    );
  }

  const chosen = new Map(labs.slice(-1).map((last) => [last.lab.id, columnOfLast(last)]));
  for (const base of labs.slice(0, -1)) {
    const [column, other] = grades.filter((each) => labOf(each) === base.lab.id);
    if (column && !other && fits(column, base) && ![...chosen.values()].includes(column)) {
      chosen.set(base.lab.id, column);
    }
  }
  return chosen;
}

/** Canvas puts a number after an assignment's title, which nobody should have to type. */
function isCalled({ heading }: Column, name: string): boolean {
  return [heading, heading.replace(/\(\d+\)\s*$/, '')].map(plain).includes(plain(name));
}

/** Extra credit is often set to be out of 0. */
function fits({ outOf }: Column, lab: LabLines): boolean {
  return !outOf || outOf === maxOf(lab.lines);
}
