import { NOWHERE, type Places } from '../bits.ts';
import type { Lane } from '../lane.ts';
import { Completions } from './completions.ts';
import { Technique, type Grounds } from './technique.ts';

/** If no way to finish a line has an X in some place, then none goes there. */
export class CompletionsTechnique extends Technique {
  readonly difficulty = 'hard';
  override readonly seesOnlyMarks = false;

  override effortFor({ blankCount }: Lane): number {
    return 3 + blankCount * blankCount;
  }

  bans(lane: Lane): Places {
    if (lane.isFinished) return NOWHERE;
    return lane.bits.outside(new Completions(lane).placesOfX());
  }

  explain(lane: Lane): Grounds {
    const lanes = [lane, ...lane.twins()];
    const because = lanes.flatMap((each) => each.positionsOf(each.filled));
    return { technique: 'completions', because };
  }
}
