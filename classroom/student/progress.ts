import { styleText } from 'node:util';
import { causeNote } from '../grader/grading/causes.ts';
import { firstFew } from '../grader/grading/first-few.ts';
import { manualNote, type Grade, type LineResult } from '../grader/grading/results.ts';
import { failureText, indented, printable } from '../grader/grading/terminal.ts';
import { allLessons, type Lab } from '../project/lab.ts';
import { editedText } from './edited-files.ts';
import { hintsText, lessonText } from './lesson-text.ts';
import { standingOf } from './standing.ts';

const BAR_WIDTH = 30;
const MAX_TYPE_ERRORS = 8;

/** The line that a student should work on: the first that fails. */
export function nextLine({ lines }: Grade): LineResult | undefined {
  return lines.find(({ failures }) => failures.length > 0);
}

/** What `check` prints first: the lines' score, the paperwork, one next step, and any edited files. */
export function progressText(lab: Lab, grade: Grade, hints = lab.lesson ? 0 : 1): string {
  const edited = editedText().map((text) => styleText('yellow', text));
  return [gradeText(lab, grade, hints), ...edited].join('\n\n');
}

function gradeText(lab: Lab, grade: Grade, hints: number): string {
  const { status, tier, cause = '', lines } = grade;
  const { earned, max, unknown, paperwork, warnings } = standingOf(lab, grade);
  const title = styleText('bold', printable(lab.title));
  if (status === 'error') {
    return `${title}: no score. The grader failed; please tell your instructor.\n${printable(cause)}`;
  }

  const filled = Math.floor((BAR_WIDTH * earned) / (max || 1));
  const bar = `[${styleText('green', '#'.repeat(filled))}${'-'.repeat(BAR_WIDTH - filled)}]`;
  const heading = `${title}: ${earned} / ${max}${tier ? `, tier ${printable(tier)}` : ''}  ${bar}`;
  if (status === 'ungradable') {
    return `${heading}\n\n${styleText('red', 'Your code does not run yet:')}\n${indented(printable(cause))}`;
  }

  const idsOf = (passes: boolean): string =>
    printable(
      lines
        .filter(({ failures, isManual }) => !isManual && (failures.length === 0) === passes)
        .map(({ id }) => id)
        .join(', '),
    );
  const summary = [
    heading,
    idsOf(true) && `${styleText('green', 'Passing:')} ${idsOf(true)}`,
    idsOf(false) && `${styleText('red', 'To do:')} ${idsOf(false)}`,
    ...unknown.map(printable),
    paperwork.length > 0 && styleText('yellow', 'Paperwork, before you hand in:'),
    ...paperwork.map(({ points, reason, advice }) =>
      printable(`  ${reason} ${advice} (Or lose ${points} points.)`),
    ),
    ...warnings.map((warning) => styleText('yellow', printable(warning))),
  ];
  return `${summary.filter(Boolean).join('\n')}\n\n${(lab.lesson ? lessonText : nextStep)(lab, grade, hints)}`;
}

export function checkingText({ title }: Lab): string {
  return `${styleText('bold', printable(title))}: checking...`;
}

/** What `watch` adds to the screen as soon as a line has run. */
export function verdictText(line: LineResult, { isExplained = false }): string {
  const id = printable(line.id);
  const [failure] = line.failures;
  if (!failure) return `${styleText('green', '✓')} ${id}  `;
  const mark = `${styleText('red', '✗')} ${id}`;
  const details = [line.hint && `Hint: ${line.hint}`, failureText(failure)].filter(Boolean);
  return isExplained ? `\n${mark}\n${indented(printable(details.join('\n\n')))}\n\n` : `${mark}  `;
}

export function typeErrorsText(errors: readonly string[]): string {
  if (errors.length === 0) return 'No type errors.';
  const listed = printable(firstFew(errors, MAX_TYPE_ERRORS).join('\n'));
  return `${styleText('yellow', 'Type errors')} (they cost no points, but are often the bug):\n${indented(listed)}`;
}

function nextStep(lab: Lab, grade: Grade, hints: number): string {
  const line = nextLine(grade);
  const [failure, ...others] = line?.failures ?? [];
  if (!line || !failure) {
    const left = grade.penalties.length > 0 ? ' Only the paperwork above is left.' : '';
    return `Every ${manualNote(grade.lines) ? 'tested ' : ''}line here passes.${left} "npm run pack" makes the zip to hand in.`;
  }
  const lesson = line.taughtIn && allLessons().find(({ id }) => id === line.taughtIn);
  const details = [
    causeNote(grade.lines, line),
    ...hintsText(lab, line, hints),
    lesson && `${lesson.title} teaches this: npm start -- ${lesson.id}`,
    failureText(failure),
    others.length > 0 && `Also failing: ${others.map(({ test }) => test).join('; ')}`,
  ];
  const heading = printable(`Next: ${line.id} (${line.points} points). ${line.title}`);
  return `${styleText('bold', heading)}\n${indented(printable(details.filter(Boolean).join('\n\n')))}`;
}
