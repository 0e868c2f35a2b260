import type { Places } from '../bits.ts';
import type { Lane } from '../lane.ts';
import { Technique, type Grounds } from './technique.ts';

/** `XX.`, `.XX` and `X.X`: another X would make a run of three. */
export class RunTechnique extends Technique {
  readonly difficulty = 'easy';

  bans({ bits, marks }: Lane): Places {
    const afterOne = bits.after(marks);
    const beforeOne = bits.before(marks);
    const afterTwo = bits.after(bits.both(marks, afterOne));
    const beforeTwo = bits.before(bits.both(marks, beforeOne));
    return bits.either(bits.both(afterOne, beforeOne), bits.either(afterTwo, beforeTwo));
  }

  explain(lane: Lane, blank: Places): Grounds {
    const { bits } = lane;
    const ahead = bits.after(bits.either(blank, bits.after(blank)));
    const behind = bits.before(bits.either(blank, bits.before(blank)));
    const pair = [ahead, behind].find((two) => bits.count(bits.both(two, lane.marks)) === 2);
    if (pair) return { technique: 'pair', because: lane.positionsOf(pair) };
    const neighbours = bits.either(bits.before(blank), bits.after(blank));
    return { technique: 'gap', because: lane.positionsOf(neighbours) };
  }
}
