import { maxOf } from '../../grader/grading/results.ts';
import { LabNames } from '../../grader/submissions/lab-names.ts';
import { lessonsAndLabs } from '../../project/lab.ts';
import { UserError } from '../../project/user-error.ts';
import type { LabLines } from '../results/outcome.ts';
import type { Export } from './course-system.ts';
import { numberIn, plain, type Row } from './sheet.ts';

/**
 * The index of the column to fill, by lab. The last lab must have one, which `asked` may name.
 * Those that it builds on may have folders of their own, with other marks, so they need `fillsBasic`.
 */
export function chooseColumns(
  headings: Row,
  exported: Export,
  labs: readonly LabLines[],
  { column: asked, fillsBasic }: { column?: string; fillsBasic?: boolean },
): Map<string, number> {
  const titles = headings.map(exported.titleOf);
  const grades = [...titles.keys()].filter((index) => titles[index] !== undefined);
  const names = new LabNames(lessonsAndLabs());
  const namedFor = ({ lab }: LabLines): number[] =>
    grades.filter((index) => labIn(titles[index] ?? '', names) === lab.id);
  const outOf = (column: number): number | undefined => numberIn(exported.maximumOf(column));
  // Extra credit is often set to be out of 0.
  const fits = (column: number, { lines }: LabLines): boolean =>
    !outOf(column) || outOf(column) === maxOf(lines);

  function columnOfLast(last: LabLines): number {
    const choices = grades.length > 0 ? grades : [...headings.keys()];
    const isAsked = (index: number): boolean =>
      [headings[index], titles[index]].map(plain).includes(plain(asked));
    const plainly = exported.isOneAssignment ? grades : namedFor(last);
    const [column, other] = asked ? [...headings.keys()].filter(isAsked) : plainly;
    if (column === undefined || other !== undefined) {
      const wanted = asked ? `"${asked}"` : `that is plainly ${last.lab.submission}'s`;
      const listed = choices.map((index) => `"${headings[index]?.trim()}"`).join(', ');
      throw new UserError(
        `The gradebook has no single column ${wanted}. Name one with --column: ${listed}.`,
      );
    }
    if (asked || fits(column, last)) return column;
    const heading = headings[column]?.trim();
    throw new UserError(
      `The gradebook's "${heading}" is out of ${outOf(column)}, and the lab is out of ${maxOf(last.lines)}. To fill in the points as they are, add --column "${heading}".`,
    );
  }

  const chosen = new Map(labs.slice(-1).map((last) => [last.lab.id, columnOfLast(last)]));
  for (const base of fillsBasic ? labs.slice(0, -1) : []) {
    const [column, other] = namedFor(base).filter((each) => ![...chosen.values()].includes(each));
    if (column === undefined || other !== undefined || !fits(column, base)) {
      throw new UserError(
        `The gradebook has no single column that is plainly ${base.lab.submission}'s and is out of ${maxOf(base.lines)}. Add --no-fill-basic, and grade that lab by itself.`,
      );
    }
    chosen.set(base.lab.id, column);
  }
  return chosen;
}

/** A title that says this much besides is of something else that goes with the lab. */
const OTHER_WORK =
  /\b(quiz|exam|test|survey|review|report|reflection|proposal|demo|attendance|pre-?(lab)?|post-?(lab)?|bonus)\b/i;

/** The lab that a title names in whole words: "Lab 10: Pills" does, and "Collab 10b" doesn't. */
function labIn(title: string, names: LabNames): string | undefined {
  const { lab, before = '', after = '' } = names.find(title) ?? {};
  const isPart = /\p{L}$/u.test(before) || /^(\p{L}|\.\d)/u.test(after);
  return isPart || OTHER_WORK.test(`${before} ${after}`) ? undefined : lab?.id;
}
