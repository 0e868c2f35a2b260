import { causeNote } from '../../grader/grading/causes.ts';
import {
  forStudent,
  graded,
  manualNote,
  maxOf,
  passed,
  type Grade,
} from '../../grader/grading/results.ts';
import { failureText, printable, scoreLine } from '../../grader/grading/terminal.ts';
import type { Hold } from '../../grader/hold.ts';

/** What the instructor sorts or searches for. It is in no other part of a result. */
export const HELD = 'NEEDS-A-LOOK';

/** Gradescope takes output for HTML unless it is told otherwise. */
function text(...paragraphs: readonly string[]): object {
  return { output: printable(paragraphs.join('\n\n')), output_format: 'text' };
}

/** A grade in the form of Gradescope's results.json. */
export function gradescopeResults(grade: Grade, seconds: number): object {
  const hidden = grade.lines.filter(({ isPrivate }) => isPrivate);
  const shown = grade.lines.filter((line) => !hidden.includes(line));
  // Gradescope keeps the total back while a test is hidden, so the words must not give it away.
  const { score, tier, holds: onLines } = graded(shown, { penalties: grade.penalties, holds: [] });
  const tellsOfHidden = ({ lines }: Hold): boolean => hidden.some(({ id }) => lines?.includes(id));
  const holds = grade.holds
    .flatMap((hold) =>
      tellsOfHidden(hold) ? onLines.filter(({ kind }) => kind === hold.kind) : hold,
    )
    .filter(({ reason }) => reason !== grade.cause);
  const summary = {
    ...text(
      scoreLine({ ...grade, score, tier }, maxOf(shown)),
      ...(hidden.length > 0
        ? [`Private tests for ${maxOf(hidden)} more points show once grades are published.`]
        : []),
      ...[manualNote(grade.lines) ?? []].flat(),
      ...holds.map(({ reason }) => `A person should look at this. ${reason}`),
    ),
    execution_time: Math.ceil(seconds),
  };

  const lines = grade.lines
    .filter(({ isManual }) => !isManual)
    .map(forStudent)
    .map((line) => ({
      name: `${line.id}: ${line.title}`,
      score: line.earned,
      max_score: line.points,
      status: passed(line) ? 'passed' : 'failed',
      visibility: line.isPrivate ? 'after_published' : 'visible',
      ...text(
        ...[causeNote(shown, line) ?? []].flat(),
        ...(line.hint && line.failures.length > 0 ? [`Hint: ${line.hint}`] : []),
        ...line.failures.map(failureText),
      ),
    }));
  const penalties = grade.penalties.map(({ id, points, reason }) => ({
    name: `${id}: penalty`,
    score: -points,
    max_score: 0,
    status: 'failed',
    ...text(reason),
  }));
  const tests = [...lines, ...penalties].map((test) => ({ visibility: 'visible', ...test }));
  // A leaderboard is Gradescope's one table of the whole class that an autograder can write in.
  const leaderboard = [{ name: 'Held', value: grade.holds.length > 0 ? HELD : '-' }];
  return { score: grade.score, ...summary, tests, leaderboard };
}

/** At the top of a bundle, it says what to grade. */
export const SETTINGS_FILE = 'settings.json';

export interface Settings {
  readonly lab: string;
  readonly seed: number;
}
