import type { Mark } from '../../../contract.ts';
import { NOWHERE, type Places } from '../bits.ts';
import type { Line } from '../line.ts';
import { Technique, type Reason } from './technique.ts';

const PAIRS = ['.XX', 'XX.'];
const GAPS = ['X.X'];
const PAIRS_AND_GAPS = [...PAIRS, ...GAPS];

/** No X goes next to a pair of X, or in the gap between two: it would make a run of three. */
export class RunTechnique extends Technique {
  readonly difficulty = 'easy';

  bans(line: Line, mark: Mark): Places {
    return line.bits.dotsOf(PAIRS_AND_GAPS, line.placesOf(mark));
  }

  explain(line: Line, mark: Mark, blank: Places): Reason {
    const pair = line.bits.marksAround(blank, PAIRS, line.placesOf(mark));
    if (pair !== NOWHERE) return { technique: 'pair', because: line.positionsOf(pair) };
    const neighbours = line.bits.marksAround(blank, GAPS, line.placesOf(mark));
    return { technique: 'gap', because: line.positionsOf(neighbours) };
  }
}
