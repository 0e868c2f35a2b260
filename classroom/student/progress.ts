import { styleText } from 'node:util';
import { manualNote, sum, type Grade, type LineResult } from '../grader/grading/results.ts';
import { failureText, indented, printable } from '../grader/grading/terminal.ts';
import { editedFramework } from '../project/handout-record.ts';
import type { Lab } from '../project/lab.ts';

const BAR_WIDTH = 30;
const MAX_TYPE_ERRORS = 8;

/** The line that a student should work on: the first that fails. */
export function nextLine({ lines }: Grade): LineResult | undefined {
  return lines.find(({ failures }) => failures.length > 0);
}

/** What `check` prints first: the score, and then one next step. */
export function progressText(lab: Lab, grade: Grade): string {
  const { status, score, tier, cause = '', lines, penalties } = grade;
  const max = sum(lines.map(({ points }) => points));
  const title = styleText('bold', printable(lab.title));
  if (status === 'error') {
    return `${title}: no score. The grader failed; please tell your instructor.\n${printable(cause)}`;
  }

  const filled = Math.floor((BAR_WIDTH * (score ?? 0)) / (max || 1));
  const bar = `[${styleText('green', '#'.repeat(filled))}${'-'.repeat(BAR_WIDTH - filled)}]`;
  const heading = `${title}: ${score} / ${max}${tier ? `, tier ${printable(tier)}` : ''}  ${bar}`;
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
  const advice: Record<string, string> = {
    uml: lab.designFirst
      ? `Put it in labs/${lab.id}/diagrams/.`
      : '"npm run uml" draws one, and so does "npm run pack".',
    readme: `Write labs/${lab.id}/README.md.`,
  };
  const summary = [
    heading,
    idsOf(true) && `${styleText('green', 'Passing:')} ${idsOf(true)}`,
    idsOf(false) && `${styleText('red', 'To do:')} ${idsOf(false)}`,
    printable(manualNote(lines) ?? ''),
    ...penalties.map(
      ({ id, points, reason }) =>
        `${styleText('yellow', `-${points}:`)} ${reason} ${advice[id] ?? ''}`,
    ),
    ...warnings(grade).map((warning) => styleText('yellow', printable(warning))),
  ];
  return `${summary.filter(Boolean).join('\n')}\n\n${nextStep(grade)}`;
}

/** What may make the grade that counts differ from this one. */
export function warnings({ holds, cause }: Grade): string[] {
  const edited = [...editedFramework().keys()].join(', ');
  const framework = `You have changed ${edited}. Your instructor grades with the framework as it was handed out, so move that code into your lab's src/.`;
  const doubts = holds.filter(
    ({ kind, reason, lines }) => reason !== cause && (!lines || kind === 'diagram'),
  );
  return [...(edited ? [framework] : []), ...doubts.map(({ reason }) => reason)];
}

export function typeErrorsText(errors: readonly string[]): string {
  if (errors.length === 0) return 'No type errors.';
  const more =
    errors.length > MAX_TYPE_ERRORS ? [`and ${errors.length - MAX_TYPE_ERRORS} more`] : [];
  const listed = printable([...errors.slice(0, MAX_TYPE_ERRORS), ...more].join('\n'));
  return `${styleText('yellow', 'Type errors')} (they cost no points, but are often the bug):\n${indented(listed)}`;
}

function nextStep(grade: Grade): string {
  const line = nextLine(grade);
  const [failure, ...others] = line?.failures ?? [];
  if (!line || !failure) {
    const left = grade.penalties.length > 0 ? ' Only the paperwork above is left.' : '';
    return `Every ${manualNote(grade.lines) ? 'tested ' : ''}line here passes.${left} "npm run pack" makes the zip to hand in.`;
  }
  const details = [
    line.hint && `Hint: ${line.hint}`,
    failureText(failure),
    others.length > 0 && `Also failing: ${others.map(({ test }) => test).join('; ')}`,
  ];
  const heading = printable(`Next: ${line.id} (${line.points} points). ${line.title}`);
  return `${styleText('bold', heading)}\n${indented(printable(details.filter(Boolean).join('\n\n')))}`;
}
