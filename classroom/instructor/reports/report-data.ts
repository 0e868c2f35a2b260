// What the pages in pages/ are given. A student's pages get nothing about anyone else.
import type { Part, Student } from '../results/outcome.ts';
import type { Playable } from '../../grader/pages/game-frame.ts';

/** The script that all the review pages share, and the global in which it leaves a frame's page. */
export const FRAME = { file: 'game-frame.js', global: 'arcadeFrame' };

export interface ReportPart extends Part {
  readonly title: string;
  readonly readme?: string;
}

export interface ReportData extends Student {
  readonly parts: readonly ReportPart[];
}

/** A file that a student handed in. One that is too large to show has neither text nor bytes. */
export interface Exhibit {
  readonly path: string;
  readonly text?: string;
  readonly base64?: string;
}

export interface ReviewPart extends ReportPart {
  readonly sources: readonly Exhibit[];
  readonly diagrams: readonly Exhibit[];
  readonly game?: Playable | string;
}

export interface ReviewData extends Student {
  readonly file: string;
  readonly parts: readonly ReviewPart[];
}

export interface RowPart extends Pick<
  Part,
  'score' | 'tier' | 'holds' | 'looks' | 'isAbsent' | 'status'
> {
  readonly isOverridden: boolean;
  /** The ids of the lines that lost points. */
  readonly lost: readonly string[];
}

export interface Row extends Student {
  readonly file: string;
  readonly total: number | null;
  readonly parts: readonly RowPart[];
}

export interface ClassLab {
  readonly id: string;
  readonly title: string;
  readonly max: number;
  readonly lines: readonly { id: string; title: string; points: number }[];
}

export interface ClassData {
  readonly labs: readonly ClassLab[];
  readonly rows: readonly Row[];
  readonly notes: readonly string[];
  /** The names of the files beside the page. */
  readonly files: readonly string[];
}
