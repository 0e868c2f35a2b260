import { linesText, scoreLine, table } from '../../grader/grading/terminal.ts';
import { commentText, labelOf, type Outcome, type Part } from '../results/outcome.ts';
import type { Results } from '../results/results-json.ts';

/** One submission in full. */
export function partText(part: Part): string {
  const notes = [
    ...part.overrides
      .filter(({ isStale }) => !isStale)
      .map(({ line, points, reason }) => `Override: ${line}, ${points}. ${reason}`),
    ...part.comments
      .filter(({ text }) => !part.overrides.some(({ reason }) => reason === text))
      .map((comment) => `Comment: ${commentText(comment)}`),
    ...part.holds.map((hold) => `Held for review: ${hold}`),
  ];
  return [...linesText(part.lines), table(part), scoreLine(part, part.max), ...notes].join('\n\n');
}

/** A row for each student. */
export function classText(outcomes: readonly Outcome[]): string {
  const labels = outcomes.map((outcome) => oneLine(labelOf(outcome)));
  const width = Math.max(...labels.map(({ length }) => length));
  const rows = outcomes.map(({ parts, isLate }, index) => {
    const scores = parts.map(({ score, max, isAbsent }) => {
      const shown = isAbsent ? '-' : String(score ?? '-');
      return `${shown.padStart(3)} / ${max}`;
    });
    const holds = parts.flatMap((part) => part.holds).map((hold) => `held: ${oneLine(hold)}`);
    const notes = [...(isLate ? ['late'] : []), ...holds.slice(0, 1)];
    return [labels[index]?.padEnd(width), ...scores, ...notes].join('  ');
  });
  return rows.join('\n');
}

/** Whose score is not what the last run gave. */
export function changesText(earlier: Results, outcomes: readonly Outcome[]): string {
  const before = new Map(earlier.submissions.map((submission) => [submission.id, submission]));
  const moves = outcomes.flatMap((outcome) => {
    const last = before.get(outcome.id);
    const was =
      last && [...(last.buildsOn ?? []), last].map(({ score }) => score ?? 'none').join(' + ');
    const is = outcome.parts.map(({ score }) => score ?? 'none').join(' + ');
    return was === is ? [] : `  ${oneLine(labelOf(outcome))}: ${was ?? 'new'} -> ${is}`;
  });
  return moves.length > 0 ? `Scores that moved:\n${moves.join('\n')}` : 'No score moved.';
}

function oneLine(text: string): string {
  return text.replaceAll(/\s+/g, ' ');
}

const BAR_WIDTH = 24;
const STEPS_IN_A_LOG = 10;

/** Shows on standard error how far a run has got: a bar in a terminal, and a few lines in a log. */
export function progressOf(total: number): (done: number) => void {
  const { stderr } = process;
  const shareOf = (done: number, parts: number): number => Math.floor((parts * done) / total);
  return (done) => {
    const text = `Graded ${done} of ${total}`;
    if (stderr.isTTY) {
      const bar = '#'.repeat(shareOf(done, BAR_WIDTH)).padEnd(BAR_WIDTH, '.');
      stderr.write(`\r[${bar}] ${text}${done === total ? '\n' : ''}`);
    } else if (shareOf(done, STEPS_IN_A_LOG) > shareOf(done - 1, STEPS_IN_A_LOG)) {
      stderr.write(`${text}\n`);
    }
  };
}
