import type { Difficulty, Mark, Step } from '../../../contract.ts';
import type { Places } from '../bits.ts';
import type { Line } from '../line.ts';

export type Reason = Pick<Step, 'technique' | 'because' | 'run'>;

/** One way to see that a mark can't go somewhere in a line. The comments take the mark to be X. */
export abstract class Technique {
  abstract readonly difficulty: Difficulty;
  /** Do its bans depend on nothing but where the line's X are? Then a `BanTable` can keep them. */
  readonly isCacheable: boolean = true;

  appliesTo(line: Line): boolean {
    return line.direction !== 'diagonal';
  }

  /** About how much of a `Budget` it takes to ask for bans that no table keeps. */
  cost(_line: Line, _mark: Mark): number {
    return 1;
  }

  /** Where X can't be. A blank there takes O, and an X there means that there is no solution. */
  abstract bans(line: Line, mark: Mark): Places;

  /** Why X is banned from one blank. Only hints ask, so this needn't be fast. */
  abstract explain(line: Line, mark: Mark, blank: Places): Reason;
}
