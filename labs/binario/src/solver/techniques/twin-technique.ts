import type { Mark } from '../../../contract.ts';
import { NOWHERE, type Places } from '../bits.ts';
import type { Line } from '../line.ts';
import { Technique, type Reason } from './technique.ts';

const RIVALS_PER_CHECK = 4;

/** A line's last X can't go where it would make the line a copy of a finished one. */
export class TwinTechnique extends Technique {
  readonly difficulty = 'easy';
  override readonly isCacheable = false;

  override appliesTo(line: Line): boolean {
    return line.rivals.length > 0;
  }

  override cost(line: Line, mark: Mark): number {
    return 2 + (line.lacks(mark) > 1 ? 0 : Math.ceil(line.rivals.length / RIVALS_PER_CHECK));
  }

  bans(line: Line, mark: Mark): Places {
    if (line.lacks(mark) > 1) return NOWHERE;
    const twins = line.twins();
    if (twins.length > 0 && line.lacks(mark) <= 0) return line.bits.all;
    return line.bits.both(line.blanks, line.bits.anyOf(twins.map((twin) => twin.placesOf(mark))));
  }

  explain(line: Line, mark: Mark, blank: Places): Reason {
    const twins = line.twins().filter((twin) => line.bits.overlap(twin.placesOf(mark), blank));
    const copied = twins.flatMap((twin) => twin.positionsOf(twin.filled));
    return { technique: 'twin', because: [...line.positionsOf(line.placesOf(mark)), ...copied] };
  }
}
