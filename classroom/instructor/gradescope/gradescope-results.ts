import { manualNote, maxOf, passed, type Grade } from '../../grader/grading/results.ts';
import { failureText, printable, scoreLine } from '../../grader/grading/terminal.ts';

/** Gradescope takes output for HTML unless it is told otherwise. */
function text(...paragraphs: readonly string[]): object {
  return { output: printable(paragraphs.join('\n\n')), output_format: 'text' };
}

/** A grade in the form of Gradescope's results.json. */
export function gradescopeResults(grade: Grade, seconds: number): object {
  const holds = grade.holds.filter(({ reason }) => reason !== grade.cause);
  const summary = {
    ...text(
      scoreLine(grade, maxOf(grade.lines)),
      ...[manualNote(grade.lines) ?? []].flat(),
      ...holds.map(({ reason }) => `A person should look at this. ${reason}`),
    ),
    execution_time: Math.ceil(seconds),
  };

  const lines = grade.lines
    .filter(({ isManual }) => !isManual)
    .map((line) => ({
      name: `${line.id}: ${line.title}`,
      score: line.earned,
      max_score: line.points,
      status: passed(line) ? 'passed' : 'failed',
      ...text(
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
  const tests = [...lines, ...penalties].map((test) => ({ ...test, visibility: 'visible' }));
  return { score: grade.score, ...summary, tests };
}

/** At the top of a bundle, it says what to grade. */
export const SETTINGS_FILE = 'settings.json';

export interface Settings {
  readonly lab: string;
  readonly seed: number;
}
