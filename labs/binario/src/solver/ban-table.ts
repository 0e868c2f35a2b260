import { NOWHERE, type Places } from './bits.ts';
import type { Lane } from './lane.ts';
import type { Technique } from './techniques/technique.ts';

/** A line of 16 has 65,536 sets of places. Longer ones have too many to keep, and seldom repeat. */
const LONGEST_REMEMBERED = 16;
const UNKNOWN = -1;

/** Remembers what some techniques ban in the lanes of one layout, for each set of marks. */
export class BanTable {
  private readonly answers: Int32Array | undefined;

  constructor(
    private readonly techniques: readonly Technique[],
    length: number,
  ) {
    if (length <= LONGEST_REMEMBERED) this.answers = new Int32Array(2 ** length).fill(UNKNOWN);
  }

  bans(lane: Lane): Places {
    const remembered = this.answers?.[lane.marks] ?? UNKNOWN;
    return remembered === UNKNOWN ? this.workOut(lane) : remembered;
  }

  private workOut(lane: Lane): Places {
    let banned = NOWHERE;
    for (const technique of this.techniques)
      banned = lane.bits.either(banned, technique.bans(lane));
    if (this.answers) this.answers[lane.marks] = banned;
    return banned;
  }
}

/** A table for each lane. Lanes of one layout share theirs. */
export function banTables(lanes: readonly Lane[], techniques: readonly Technique[]): BanTable[] {
  const shared = new Map<string, BanTable>();
  return lanes.map((lane) => {
    const key = `${lane.direction === 'diagonal'} ${lane.bits.layout}`;
    const fitting = techniques.filter((technique) => technique.appliesTo(lane));
    const table = shared.get(key) ?? new BanTable(fitting, lane.moves.length);
    shared.set(key, table);
    return table;
  });
}
