import type { Difficulty, Step } from '../../../contract.ts';
import type { Places } from '../bits.ts';
import type { Lane } from '../lane.ts';

export type Grounds = Pick<Step, 'technique' | 'because' | 'run'>;

/**
 * One way to see, by looking along a lane, that its mark can't go somewhere. The techniques are
 * worded for an X lane; in an O lane, swap the two marks.
 */
export abstract class Technique {
  abstract readonly difficulty: Difficulty;
  /** Do its bans depend on nothing but where the lane's X are? Then they can be remembered. */
  readonly seesOnlyMarks: boolean = true;

  appliesTo(lane: Lane): boolean {
    return lane.direction !== 'diagonal';
  }

  /** About how many glances it costs to ask for a lane's bans, when they are not remembered. */
  effortFor(_lane: Lane): number {
    return 1;
  }

  /**
   * The places where X can't be. A blank among them takes O. If one of them holds X already, the
   * board has no solution.
   */
  abstract bans(lane: Lane): Places;

  /** Why X is banned from one blank. Only hints ask, so this needn't be fast. */
  abstract explain(lane: Lane, blank: Places): Grounds;
}
