import { NOWHERE, type Places } from '../bits.ts';
import type { Lane } from '../lane.ts';
import { Technique, type Grounds } from './technique.ts';

const RIVALS_PER_GLANCE = 4;

/** A line's last X can't go where it would make the line a copy of a finished one. */
export class TwinTechnique extends Technique {
  readonly difficulty = 'easy';
  override readonly seesOnlyMarks = false;

  override appliesTo(lane: Lane): boolean {
    return lane.rivals.length > 0;
  }

  override effortFor(lane: Lane): number {
    return 2 + (lane.lacks > 1 ? 0 : Math.ceil(lane.rivals.length / RIVALS_PER_GLANCE));
  }

  bans(lane: Lane): Places {
    const { bits } = lane;
    if (lane.lacks > 1) return NOWHERE;
    let banned = NOWHERE;
    for (const twin of lane.twins()) {
      if (lane.lacks <= 0) return bits.all;
      banned = bits.either(banned, bits.without(twin.marks, lane.marks));
    }
    return banned;
  }

  explain(lane: Lane, blank: Places): Grounds {
    const twins = lane.twins().filter((twin) => lane.bits.overlap(twin.marks, blank));
    const copied = twins.flatMap((twin) => twin.positionsOf(twin.filled));
    return { technique: 'twin', because: [...lane.positionsOf(lane.marks), ...copied] };
  }
}
