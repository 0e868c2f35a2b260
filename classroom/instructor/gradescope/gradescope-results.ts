import { passed } from '../../grader/grading/results.ts';
import { failureText, printable, scoreLine } from '../../grader/grading/terminal.ts';
import type { Part } from '../class-run/outcome.ts';

/** Gradescope takes output for HTML unless it is told otherwise. */
function text(...paragraphs: readonly string[]): object {
  return { output: printable(paragraphs.join('\n\n')), output_format: 'text' };
}

/** A grade in the form of Gradescope's results.json. */
export function gradescopeResults(part: Part, seconds: number): object {
  const holds = part.holds.filter((hold) => hold !== part.cause);
  const summary = {
    ...text(
      scoreLine(part, part.max),
      ...holds.map((hold) => `A person should look at this. ${hold}`),
    ),
    execution_time: Math.ceil(seconds),
  };
  // With neither a score nor tests, the grader's own failure can't pass for a 0.
  if (part.score === null) return summary;

  const lines = part.lines.map((line) => ({
    name: `${line.id}: ${line.title}`,
    score: line.earned,
    max_score: line.points,
    status: passed(line) ? 'passed' : 'failed',
    ...text(
      ...(line.hint && line.failures.length > 0 ? [`Hint: ${line.hint}`] : []),
      ...line.failures.map(failureText),
    ),
  }));
  const penalties = part.penalties.map(({ id, points, reason }) => ({
    name: `${id}: penalty`,
    score: -points,
    max_score: 0,
    status: 'failed',
    ...text(reason),
  }));
  const tests = [...lines, ...penalties].map((test) => ({ ...test, visibility: 'visible' }));
  return { score: part.score, ...summary, tests };
}

/** At the top of a bundle, it says what to grade. */
export const SETTINGS_FILE = 'settings.json';

export interface Settings {
  readonly lab: string;
  readonly seed: number;
}
