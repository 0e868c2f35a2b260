import type { Override } from '../course/overrides.ts';
import type { ShownGrade } from '../../grader/grading/results.ts';
import type { Student } from '../course/download.ts';

export interface AppliedOverride extends Pick<Override, 'line' | 'points' | 'reason'> {
  /** The submission has changed since the instructor wrote it. */
  readonly isStale: boolean;
}

/** A student's grade on one lab, after any overrides. `holds` are those that none has released. */
export interface Part extends ShownGrade {
  readonly lab: string;
  readonly max: number;
  /** They did the lab that it builds on, and left this one out. */
  readonly isAbsent: boolean;
  readonly overrides: readonly AppliedOverride[];
}

export interface Outcome extends Student {
  /** The name of their report, and of their folder of sources. */
  readonly file: string;
  /** The lab that was asked for comes last, after any that it builds on. */
  readonly parts: readonly Part[];
}

export function totalOf({ parts }: Pick<Outcome, 'parts'>): number | null {
  let total = 0;
  for (const { score } of parts) {
    if (score === null) return null;
    total += score;
  }
  return rounded(total);
}

/** So that 0.1 + 0.2 is 0.3 in a gradebook. */
export function rounded(points: number): number {
  return Number(points.toFixed(4));
}

/** What a person might look at, though the grade counts. */
export function looksOf({ lines, overrides }: Part): string[] {
  const isDecided = (id: string): boolean => overrides.some(({ line }) => line === id);
  return [
    ...overrides
      .filter(({ isStale }) => isStale)
      .map(({ line }) => `The submission has changed since the override of "${line}".`),
    ...lines.flatMap(({ id, look, earned }) =>
      look && earned > 0 && !isDecided(id) ? `${id}: ${look}` : [],
    ),
  ];
}

export function labelOf({ id, name }: Pick<Student, 'id' | 'name'>): string {
  return name === id ? name : `${name} (${id})`;
}
