import { NOWHERE, type Bits, type Places } from '../bits.ts';
import type { Lane } from '../lane.ts';
import { Technique, type Grounds } from './technique.ts';

/** A line's last X must break every OOO that could still form, so it can't go anywhere else. */
export class LastMarkTechnique extends Technique {
  readonly difficulty = 'normal';

  bans({ bits, marks, lacks }: Lane): Places {
    if (lacks !== 1) return NOWHERE;
    let allowed = bits.all;
    for (let rest = openRuns(bits, marks); !bits.isEmpty(rest); rest = bits.withoutFirst(rest)) {
      allowed = bits.both(allowed, runAround(bits, bits.first(rest)));
    }
    return bits.outside(bits.either(allowed, marks));
  }

  explain(lane: Lane, blank: Places): Grounds {
    const { bits, marks } = lane;
    const runsElsewhere = openRuns(bits, bits.either(marks, blank));
    const run = runAround(bits, bits.first(runsElsewhere));
    const because = lane.positionsOf(bits.either(marks, bits.both(run, lane.filled)));
    return { technique: 'last-mark', because, run: lane.positionsOf(run) };
  }
}

/** The middles of all runs of three places that have no X. */
function openRuns(bits: Bits, marks: Places): Places {
  const open = bits.outside(marks);
  return bits.both(open, bits.both(bits.before(open), bits.after(open)));
}

function runAround(bits: Bits, middle: Places): Places {
  return bits.either(middle, bits.either(bits.before(middle), bits.after(middle)));
}
