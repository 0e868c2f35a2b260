import { ADJUSTMENT } from '../course/overrides.ts';
import { sum, tierOf } from '../../grader/grading/results.ts';
import type { Assessment } from './assessor.ts';
import { rounded, type AppliedOverride } from './outcome.ts';

/** The grade with the instructor's word on top. `holds` are those that are still open. */
export function overridden(
  grade: Assessment,
  overrides: readonly AppliedOverride[],
  holds: readonly string[],
): Assessment {
  // After the grader's own failure there is no score, until a person has given one.
  if (overrides.length === 0 || (grade.status === 'error' && holds.length > 0)) {
    return { ...grade, holds };
  }
  const pointsFor = (id: string): number | undefined =>
    overrides.find(({ line }) => line === id)?.points;
  const lines = grade.lines.map((line) => ({ ...line, earned: pointsFor(line.id) ?? line.earned }));
  const others = overrides.filter(({ line }) => !lines.some(({ id }) => id === line));
  const penalties = [
    ...grade.penalties.filter(({ id }) => pointsFor(id) === undefined),
    ...others
      .filter(({ line, points }) => line !== ADJUSTMENT && points > 0)
      .map(({ line: id, points, reason }) => ({ id, points, reason })),
  ];
  const score =
    sum(lines.map(({ earned }) => earned)) -
    sum(penalties.map(({ points }) => points)) +
    sum(others.filter(({ line }) => line === ADJUSTMENT).map(({ points }) => points));
  return {
    ...grade,
    lines,
    penalties,
    holds,
    score: Math.max(0, rounded(score)),
    tier: tierOf(lines),
  };
}
