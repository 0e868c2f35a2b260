// What passes between the panel and the check. All of it is JSON, but for an order's functions.
import type { DesignReport } from '../../diagrams/design/design-report.ts';
import type { ShownFailure, ShownGrade, ShownLine } from '../../grader/grading/results.ts';
import type { Replay } from '../../grader/replay/replay.ts';
import type { Line } from '../../grader/rubric/line.ts';
import type { Move } from '../../grader/rubric/trial.ts';
import type { EditedFile } from '../edited-files.ts';
import type { Standing } from '../standing.ts';
import type { CourseStep, LessonData } from '../lesson-data.ts';

/** A grade with no pictures or replays, which are fetched one at a time. */
export interface Check extends ShownGrade, Standing {
  /** The fingerprint of all that would be handed in. */
  readonly work: string;
  /** What grading makes of the diagram. */
  readonly diagram: string;
}

export interface PanelLine extends ShownLine {
  /** The check has yet to get to it. */
  readonly isWaiting?: boolean;
}

/** A line with no result yet. One that has no tests waits for nothing. */
export function waiting(line: Line): PanelLine {
  return { ...line, earned: 0, failures: [], isWaiting: !line.isManual };
}

/** How far a check has come. */
export interface Progress {
  /** The fingerprint of the code, images and sounds that it is of. */
  readonly code: string;
  readonly lines: readonly PanelLine[];
}

export interface CheckOrder {
  /** The ids of the lines to run before the others. */
  readonly first: readonly string[];
  readonly signal: AbortSignal;
  onProgress(this: void, progress: Progress): void;
}

export interface Packed extends Check {
  readonly zip: string;
}

/** The panel gets it whole, whenever any of it changes. */
export interface PanelState {
  readonly lab: {
    readonly id: string;
    readonly zip: string;
    readonly isDesignFirst: boolean;
    readonly isLesson?: boolean;
    readonly penalties: { readonly uml: number; readonly readme: number };
    readonly assignment: string;
    readonly contract: string;
    readonly hasRecording?: boolean;
  };
  /** The lessons that the student has, in their order. */
  readonly course?: readonly CourseStep[];
  /** Each check has its own. */
  readonly id: string;
  /** They fill in as the check goes on. */
  readonly lines: readonly PanelLine[];
  /** The id of the line that it began with, if that is one that the student was working on. */
  readonly inHand?: string;
  /** The whole result, once the check has ended. */
  readonly check?: Check;
  /** Why the check could not be run at all. */
  readonly problem?: string;
  /** The ids of the lines that the latest change to the code has won or broken. */
  readonly changed?: readonly string[];
  readonly typeErrors?: readonly string[];
  readonly packed?: Packed;
  /** The zip is not where packing puts it. */
  readonly lacksZip?: boolean;
  readonly edited?: readonly EditedFile[];
}

/** What speaks against handing in the zip that was packed. */
export function whyNotUpload({ check, lacksZip }: PanelState, packed: Packed): string | undefined {
  if (lacksZip) return `${packed.zip} is no longer there. Pack it again.`;
  if (check && check.work !== packed.work) {
    return 'You have changed your work since this zip was made. Pack it again.';
  }
  return packed.status === 'ungradable'
    ? `No test can be run on ${packed.zip}. Mend this, and pack it again.`
    : undefined;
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
  readonly lesson: LessonData;
  /** Of the finished game. */
  readonly recording: Replay;
  readonly pack: Packed;
  readonly restore: readonly string[];
}
