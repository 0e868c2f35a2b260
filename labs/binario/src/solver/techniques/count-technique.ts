import type { Mark } from '../../../contract.ts';
import { NOWHERE, type Places } from '../bits.ts';
import type { Line } from '../line.ts';
import { Technique, type Reason } from './technique.ts';

/** A line that has all of its X takes no more. */
export class CountTechnique extends Technique {
  readonly difficulty = 'easy';

  bans(line: Line, mark: Mark): Places {
    const lacking = line.lacks(mark);
    if (lacking > 0) return NOWHERE;
    return lacking === 0 ? line.placesWithout(mark) : line.bits.all;
  }

  explain(line: Line, mark: Mark): Reason {
    return { technique: 'count', because: line.positionsOf(line.placesOf(mark)) };
  }
}
