import type { Mark } from '../../../contract.ts';
import { NOWHERE, type Places } from '../bits.ts';
import type { Line } from '../line.ts';
import { Technique, type Reason } from './technique.ts';

/** A line's last X must break every OOO that could still form, so it can't go outside any of them. */
export class LastMarkTechnique extends Technique {
  readonly difficulty = 'normal';

  bans(line: Line, mark: Mark): Places {
    if (line.lacks(mark) !== 1) return NOWHERE;
    const free = line.placesWithout(mark);
    const runs = line.bits.runsOfThree(free);
    return line.bits.anyOf(runs.map((run) => line.bits.without(free, run)));
  }

  explain(line: Line, mark: Mark, blank: Places): Reason {
    const { bits } = line;
    const [run = NOWHERE] = bits.runsOfThree(bits.without(line.placesWithout(mark), blank));
    const because = line.positionsOf(bits.either(line.placesOf(mark), bits.both(run, line.filled)));
    return { technique: 'last-mark', because, run: line.positionsOf(run) };
  }
}
