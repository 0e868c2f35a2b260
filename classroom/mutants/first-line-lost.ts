import type { GradeOptions, Grader } from '../grader/grading/grader.ts';
import type { LineResult } from '../grader/grading/results.ts';
import type { Files } from '../grader/submissions/files.ts';
import { mutated, type Mutant } from './mutant.ts';

/**
 * Grades a mutant as far as the first line that it loses. One that doesn't run loses none. If the
 * solution itself loses some, give those that it passes as `only`.
 */
export async function firstLineLost(
  grader: Grader,
  files: Files,
  mutant: Mutant,
  options: GradeOptions,
): Promise<LineResult | undefined> {
  const stop = new AbortController();
  let lost: LineResult | undefined;
  await grader.grade(mutated(files, mutant), {
    ...options,
    signal: stop.signal,
    onLine(line) {
      if (line.failures.length === 0) return;
      lost ??= line;
      stop.abort();
    },
  });
  return lost;
}
