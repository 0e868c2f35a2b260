import type { Random } from '#framework';
import type { Bottle } from '../../../dr-mario-basic/src/bottle/bottle.ts';
import { runsIn, type Run } from '../../../dr-mario-basic/src/bottle/runs.ts';
import { MATCH_LENGTH, Rules } from '../../../dr-mario-basic/src/play/rules.ts';

export const TOP_SPEED = 3;

const VIRUSES_PER_LEVEL = 4;
/** What is left of a row's time after each notch of the speed slider, each level and ten pills. */
const QUICKENING = { speed: 0.68, level: 0.94, tenPills: 0.98 };
const SHORTEST_ROW_MS = 100;
const POINTS_PER_SPEED = 100;
const MAX_DOUBLINGS = 5;

/** Levels grow fuller and faster, every run vanishes whole, and viruses are worth points. */
export class ExtraRules extends Rules {
  constructor(
    random: Random,
    private readonly firstViruses: number,
    private readonly speed: number,
  ) {
    super(random);
  }

  override rowMs(level: number, pills: number): number {
    const share =
      QUICKENING.speed ** (this.speed - 1) *
      QUICKENING.level ** (level - 1) *
      QUICKENING.tenPills ** Math.floor(pills / 10);
    return Math.max(SHORTEST_ROW_MS, super.rowMs(level, pills) * share);
  }

  override matchesIn(bottle: Bottle): Run[] {
    return runsIn(bottle, MATCH_LENGTH);
  }

  /** A virus is worth double for each that the same pill has killed before it. */
  pointsFor(killedBefore: number): number {
    return POINTS_PER_SPEED * this.speed * 2 ** Math.min(killedBefore, MAX_DOUBLINGS);
  }

  protected override virusCount(level: number): number {
    return this.firstViruses + VIRUSES_PER_LEVEL * (level - 1);
  }
}
