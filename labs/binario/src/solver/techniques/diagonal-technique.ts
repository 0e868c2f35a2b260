import type { Places } from '../bits.ts';
import type { Lane } from '../lane.ts';
import { Technique, type Grounds } from './technique.ts';

/** `XXX.`, `XX.X`, `X.XX` and `.XXX` on a diagonal: another X would make a run of four. */
export class DiagonalTechnique extends Technique {
  readonly difficulty = 'easy';

  override appliesTo(lane: Lane): boolean {
    return lane.direction === 'diagonal';
  }

  bans({ bits, marks }: Lane): Places {
    const afterOne = bits.after(marks);
    const afterTwo = bits.after(bits.both(marks, afterOne));
    const afterThree = bits.after(bits.both(marks, afterTwo));
    const beforeOne = bits.before(marks);
    const beforeTwo = bits.before(bits.both(marks, beforeOne));
    const beforeThree = bits.before(bits.both(marks, beforeTwo));
    const inside = bits.either(bits.both(afterTwo, beforeOne), bits.both(afterOne, beforeTwo));
    return bits.either(inside, bits.either(afterThree, beforeThree));
  }

  explain(lane: Lane, blank: Places): Grounds {
    const { bits } = lane;
    let run = blank;
    while (bits.count(run) < 4) {
      const neighbours = bits.without(bits.either(bits.before(run), bits.after(run)), run);
      run = bits.either(run, bits.first(bits.both(neighbours, lane.marks)));
    }
    return { technique: 'diagonal', because: lane.positionsOf(bits.without(run, blank)) };
  }
}
