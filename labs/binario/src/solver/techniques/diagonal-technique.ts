import type { Mark } from '../../../contract.ts';
import type { Places } from '../bits.ts';
import type { Line } from '../line.ts';
import { Technique, type Reason } from './technique.ts';

const THREE_OF_FOUR = ['XXX.', 'XX.X', 'X.XX', '.XXX'];

/** No X goes where it would make a run of four on a diagonal. */
export class DiagonalTechnique extends Technique {
  readonly difficulty = 'easy';

  override appliesTo(line: Line): boolean {
    return line.direction === 'diagonal';
  }

  bans(line: Line, mark: Mark): Places {
    return line.bits.dotsOf(THREE_OF_FOUR, line.placesOf(mark));
  }

  explain(line: Line, mark: Mark, blank: Places): Reason {
    const three = line.bits.marksAround(blank, THREE_OF_FOUR, line.placesOf(mark));
    return { technique: 'diagonal', because: line.positionsOf(three) };
  }
}
