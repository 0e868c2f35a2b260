import { NOWHERE, type Places } from '../bits.ts';
import type { Lane } from '../lane.ts';
import { Technique, type Grounds } from './technique.ts';

/** A line that has all of its X takes no more. */
export class CountTechnique extends Technique {
  readonly difficulty = 'easy';

  bans({ bits, marks, lacks }: Lane): Places {
    if (lacks > 0) return NOWHERE;
    return lacks === 0 ? bits.outside(marks) : bits.all;
  }

  explain(lane: Lane): Grounds {
    return { technique: 'count', because: lane.positionsOf(lane.marks) };
  }
}
