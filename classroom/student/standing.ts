import {
  manualNote,
  maxOf,
  sum,
  type Penalty,
  type ShownGrade,
} from '../grader/grading/results.ts';
import type { Lab } from '../project/lab-value.ts';

/** A grade as its student is told it, in a terminal or on the page: the lines, then the paperwork. */
export interface Standing {
  /** What the lines earn, before any penalty. */
  readonly earned: number;
  readonly max: number;
  /** Points that exist, but that no check can know yet. */
  readonly unknown: readonly string[];
  readonly paperwork: readonly Paper[];
  /** What may make the grade that counts differ from this one. */
  readonly warnings: readonly string[];
}

/** Something to hand in besides the code, which is still missing. */
export interface Paper extends Penalty {
  readonly advice: string;
  /** Packing makes it, so there is nothing to do. */
  readonly isAutomatic: boolean;
}

export function standingOf(lab: Lab, { lines, penalties, holds, cause }: ShownGrade): Standing {
  const advice: Record<string, string> = {
    uml: lab.designFirst ? `Put it in labs/${lab.id}/diagrams/.` : 'Packing draws one for you.',
    readme: `Write labs/${lab.id}/README.md.`,
  };
  // A failing line speaks for itself, and so does an edited file.
  const doubts = holds.filter(
    ({ kind, reason, lines: about }) =>
      reason !== cause && kind !== 'framework' && (!about || kind === 'diagram'),
  );
  return {
    earned: sum(lines.map(({ earned }) => earned)),
    max: maxOf(lines),
    unknown: [manualNote(lines) ?? []].flat(),
    paperwork: penalties.map((penalty) => ({
      ...penalty,
      advice: advice[penalty.id] ?? '',
      isAutomatic: penalty.id === 'uml' && !lab.designFirst,
    })),
    warnings: doubts.map(({ reason }) => reason),
  };
}
