// What the desk's server and its pages send each other.
import * as z from 'zod/mini';
import type { ClassData, ReviewData, Row } from '../reports/report-data.ts';
import { Decision, Ties, type Mark, type Remark, type StudentMark } from '../results/marks.ts';
import type { Part } from '../results/outcome.ts';

export const Saving = z.object({
  decisions: z.array(z.intersection(Decision, Ties)).check(z.minLength(1)),
  /** The `version` of the student's work that the page shows. */
  version: z.optional(z.string()),
});
export type Saving = z.infer<typeof Saving>;

/** A decision as a page sends it. The server adds who made it, when, and about what. */
export type Draft = Saving['decisions'][number];

export interface DeskState {
  /** Changes whenever the folder does. */
  readonly stamp: string;
  readonly marker: string;
  /** Why nothing can be decided or exported just now. */
  readonly problem?: string;
}

export interface ClassState extends DeskState, ClassData {
  /** Whether the files have all that has been decided. */
  readonly isExported: boolean;
  /** An export or a run has begun, and not ended. */
  readonly isHalfDone: boolean;
}

export interface StudentState extends DeskState {
  /** Changes with the work, and with its automatic results. */
  readonly version: string;
  readonly parts: readonly Part[];
  /** Oldest first. */
  readonly marks: readonly ShownMark[];
  /** The ids of the marks that this marker made last about the student. */
  readonly last: readonly string[];
  readonly remarks: readonly (Remark & { readonly students: number })[];
}

export type ShownMark = StudentMark & {
  readonly stands: boolean;
  /** The marks that undo it. */
  readonly undos: readonly Mark[];
};

export interface DeskReviewData extends ReviewData, Pick<Row, 'lateBy'> {
  readonly state: StudentState;
  /** By lab, the most that each penalty can cost. */
  readonly penalties: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** The ids of the labs for which an import may lose this student's 0. */
  readonly zeroDroppedIn: readonly string[];
  /** Everyone's `file`, in the order of the queue. */
  readonly queue: readonly string[];
}
