import { NOWHERE, type Places } from './bits.ts';
import type { Lane } from './lane.ts';
import type { Technique } from './techniques/technique.ts';

/** A prime, so that the many sets of a long line spread evenly over the entries. */
const MAX_ENTRIES = 16_411;
const UNUSED = -1;

/**
 * Remembers what some techniques ban in the lanes of one layout. Each set of marks has its entry.
 * In a long line several sets share one, and the entry holds the latest of them.
 */
export class BanTable {
  private readonly marks: Int32Array;
  private readonly banned: Int32Array;

  constructor(
    private readonly techniques: readonly Technique[],
    length: number,
  ) {
    const size = Math.min(2 ** length, MAX_ENTRIES);
    this.marks = new Int32Array(size).fill(UNUSED);
    this.banned = new Int32Array(size);
  }

  bans(lane: Lane): Places {
    const entry = lane.marks % MAX_ENTRIES;
    if (this.marks[entry] !== lane.marks) this.workOut(lane, entry);
    return this.banned[entry] ?? NOWHERE;
  }

  private workOut(lane: Lane, entry: number): void {
    let banned = NOWHERE;
    for (const each of this.techniques) banned = lane.bits.either(banned, each.bans(lane));
    this.marks[entry] = lane.marks;
    this.banned[entry] = banned;
  }
}

/** A table for each lane. Lanes with the same layout and techniques share theirs. */
export function banTables(lanes: readonly Lane[], techniques: readonly Technique[]): BanTable[] {
  const shared = new Map<string, BanTable>();
  return lanes.map((lane) => {
    const fitting = techniques.filter((technique) => technique.appliesTo(lane));
    const key = `${lane.bits.layout} ${fitting.map((each) => techniques.indexOf(each)).join()}`;
    const table = shared.get(key) ?? new BanTable(fitting, lane.moves.length);
    shared.set(key, table);
    return table;
  });
}
