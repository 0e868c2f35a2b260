// Questions about a student's own code, for a short talk. They travel as JSON, and are stored nowhere.
import type { ShownFailure } from '../../grader/grading/results.ts';
import type { Mutant } from '../../mutants/mutant.ts';

/** A line of the student's source. `file` is like 'noverlap/src/bubble.ts'. */
export interface Place {
  readonly file: string;
  readonly line: number;
}

/** If this line became that, what would a player see? */
export interface ChangeQuestion extends Omit<Mutant, 'edits'> {
  readonly kind: 'change';
  /** The first line of the rubric that the change loses. */
  readonly answer: { readonly id: string; readonly title: string; readonly failure: ShownFailure };
}

/** A key, or one of the game's buttons. */
export type Press = { readonly key: string } | { readonly id: string; readonly label: string };

/** Which class takes charge at the last of these presses, in a new game? */
export interface StateQuestion {
  readonly kind: 'state';
  readonly presses: readonly Press[];
  readonly answer: Place & { readonly name: string };
}

/** Which class has a field for objects of this one? */
export interface HolderQuestion {
  readonly kind: 'holder';
  readonly held: string;
  readonly answer: Place & { readonly name: string; readonly field: string };
}

export type TalkQuestion = ChangeQuestion | StateQuestion | HolderQuestion;

export interface Talk {
  readonly questions: readonly TalkQuestion[];
  /** Why there are few, or none. */
  readonly note?: string;
}
