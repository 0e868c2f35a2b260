import type { ShownGrade } from '../../grader/grading/results.ts';
import type { Line } from '../../grader/rubric/line.ts';
import type { Lab } from '../../project/lab.ts';

export interface Student {
  /** The course system's id, or else the name of their folder or zip. */
  readonly id: string;
  readonly name: string;
  readonly isLate: boolean;
}

export interface LabLines {
  readonly lab: Lab;
  readonly lines: readonly Line[];
}

export interface AppliedOverride {
  readonly line: string;
  readonly points: number;
  readonly reason: string;
  /** It was written about other work, or another automatic result, and is not confirmed. */
  readonly isStale: boolean;
}

/** A student's grade on one lab, after any overrides. */
export interface Part extends Omit<ShownGrade, 'holds'> {
  readonly lab: string;
  readonly max: number;
  /** They did the lab that it builds on, and left this one out. */
  readonly isAbsent: boolean;
  /** Each question that nobody has answered, with its remedy. */
  readonly holds: readonly string[];
  /** What a person might look at, though the grade counts. */
  readonly looks: readonly string[];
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

export function labelOf({ id, name }: Pick<Student, 'id' | 'name'>): string {
  return name === id ? name : `${name} (${id})`;
}

export const byName: (a: Student, b: Student) => number = (a, b) =>
  inOrder(a.name, b.name) || inOrder(a.id, b.id);

const { compare: inOrder } = new Intl.Collator('en', { numeric: true });
