import type { Cell } from '../../contract.ts';
import { Bottle } from '../bottle/bottle.ts';
import { dropAllTheWay } from '../bottle/gravity.ts';
import type { Run } from '../bottle/runs.ts';
import { PillProxy } from '../pill/pill-proxy.ts';
import type { PillSupply } from '../pill/pill-supply.ts';
import type { Pill } from '../pill/pill.ts';
import { Checking } from './checking.ts';
import type { Rules } from './rules.ts';
import type { PlayState } from './play-state.ts';
import { Steering } from './steering.ts';

/** One player's bottle, level by level. A `PlayState` calls on it as things happen. */
export class Play {
  private currentBottle: Bottle;
  private currentLevel = 1;

  constructor(
    readonly rules: Rules,
    readonly supply: PillSupply,
    firstBoard?: readonly Cell[],
    readonly steerable = new PillProxy(),
  ) {
    this.currentBottle = firstBoard ? new Bottle(firstBoard) : rules.deal(1);
  }

  get bottle(): Bottle {
    return this.currentBottle;
  }

  get level(): number {
    return this.currentLevel;
  }

  land(pill: Pill): void {
    pill.settle();
  }

  clear(matches: readonly Run[]): void {
    for (const { position } of matches.flat()) this.bottle.remove(position);
  }

  /** Lets whatever has lost its support fall as far as it can, and gives the state that follows. */
  dropLoosePieces(): PlayState {
    dropAllTheWay(this.bottle);
    return new Checking(this);
  }

  /** The state that follows when the bottle has come to rest. */
  nextPill(): PlayState {
    return new Steering(this);
  }

  dealNextLevel(): void {
    this.currentBottle = this.rules.deal(++this.currentLevel);
  }
}
