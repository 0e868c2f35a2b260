// What passes between the panel and its server. All of it is JSON.
import type { DesignReport } from '../../diagrams/design/design-report.ts';
import type { ShownFailure, ShownGrade } from '../../grader/grading/results.ts';
import type { Move } from '../../grader/rubric/trial.ts';
import type { EditedFile } from '../edited-files.ts';
import type { Standing } from '../standing.ts';

/** A grade with no pictures or replays, which are fetched one at a time. */
export interface Check extends ShownGrade, Standing {
  /** The fingerprints of all that would be handed in, and of the code alone. */
  readonly work: string;
  readonly code: string;
  /** What grading makes of the diagram. */
  readonly diagram: string;
}

/** The ids of the lines that the latest change to the code has won, and of those it has broken. */
export interface Changes {
  readonly won: readonly string[];
  readonly broken: readonly string[];
}

export interface Packed extends Check {
  readonly zip: string;
}

/** The server sends it whole, whenever any of it changes. */
export interface PanelState {
  readonly lab: {
    readonly id: string;
    readonly zip: string;
    readonly isDesignFirst: boolean;
    readonly penalties: { readonly uml: number; readonly readme: number };
    readonly assignment: string;
    readonly contract: string;
  };
  readonly isChecking: boolean;
  /** The latest check that ended. */
  readonly check?: Check;
  /** Why the check could not be run at all. */
  readonly problem?: string;
  readonly changes?: Changes;
  readonly typeErrors?: readonly string[];
  readonly packed?: Packed;
  readonly edited?: readonly EditedFile[];
}

export interface TestName {
  readonly line: string;
  readonly test: string;
}

/** What the panel may ask for, with each answer. */
export interface Answers {
  /** Null if that test no longer fails. */
  readonly failure: { readonly shown: ShownFailure; readonly moves: readonly Move[] } | null;
  readonly design: DesignReport;
  readonly pack: Packed;
  readonly restore: readonly string[];
}
