import type { Mark } from '../../../contract.ts';
import { NOWHERE, type Places } from '../bits.ts';
import type { Line } from '../line.ts';
import { Completions } from './completions.ts';
import { Technique, type Reason } from './technique.ts';

/** If no way to finish a line has an X in some place, then none goes there. */
export class CompletionsTechnique extends Technique {
  readonly difficulty = 'hard';
  override readonly isCacheable = false;

  override cost({ blankCount }: Line): number {
    return 3 + blankCount * blankCount;
  }

  bans(line: Line, mark: Mark): Places {
    return line.isFinished ? NOWHERE : line.bits.outside(new Completions(line).placesOf(mark));
  }

  explain(line: Line): Reason {
    const because = [line, ...line.twins()].flatMap((each) => each.positionsOf(each.filled));
    return { technique: 'completions', because };
  }
}
