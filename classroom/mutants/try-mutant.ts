import type { GradeOptions, Grader } from '../grader/grading/grader.ts';
import type { LineResult } from '../grader/grading/results.ts';
import type { Files } from '../grader/submissions/files.ts';
import { mutated, type Mutant } from './mutant.ts';

export type Outcome =
  | { readonly kind: 'survives' }
  /** `grader.replay()` can play the line's failures. */
  | { readonly kind: 'loses'; readonly line: LineResult }
  /** It doesn't build or load, or the rubric itself goes wrong on it. */
  | { readonly kind: 'ungradable' | 'error'; readonly cause: string };

/**
 * Grades a mutant of a solution, as far as the first line that it loses. If the solution itself
 * loses some, give those that it passes as `only`.
 */
export async function tryMutant(
  grader: Grader,
  files: Files,
  mutant: Pick<Mutant, 'edits'>,
  options: Pick<GradeOptions, 'seed' | 'only' | 'first' | 'onTest'>,
): Promise<Outcome> {
  const stop = new AbortController();
  let lost: LineResult | undefined;
  const { status, cause = '' } = await grader.grade(mutated(files, mutant), {
    ...options,
    only: options.only ?? grader.rubric.lines.map(({ id }) => id),
    signal: stop.signal,
    onLine(line) {
      if (line.failures.length === 0) return;
      lost ??= line;
      stop.abort();
    },
  });
  if (lost) return { kind: 'loses', line: lost };
  return status === 'graded' ? { kind: 'survives' } : { kind: status, cause };
}
