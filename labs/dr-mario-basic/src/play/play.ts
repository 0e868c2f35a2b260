import { StateMachine } from '#framework';
import type { Cell, Snapshot } from '../../contract.ts';
import { Bottle } from '../bottle/bottle.ts';
import { dropOneRow } from '../bottle/gravity.ts';
import type { Placed } from '../bottle/piece.ts';
import type { Run } from '../bottle/runs.ts';
import { PillProxy } from '../pill/pill-proxy.ts';
import type { PillSupply } from '../pill/pill-supply.ts';
import type { Pill } from '../pill/pill.ts';
import { Checking } from './checking.ts';
import type { Rules } from './rules.ts';
import type { Step } from './step.ts';
import { Steering } from './steering.ts';

/** One player's bottle, level by level. Its own state machine says what is happening in it. */
export class Play {
  protected readonly steps: StateMachine<Step>;
  private currentBottle: Bottle;
  private currentLevel = 1;

  constructor(
    readonly rules: Rules,
    readonly supply: PillSupply,
    firstBoard?: readonly Cell[],
    readonly steerable = new PillProxy(),
  ) {
    this.currentBottle = firstBoard ? new Bottle(firstBoard) : rules.deal(1);
    this.steps = new StateMachine<Step>(new Steering(this));
  }

  get bottle(): Bottle {
    return this.currentBottle;
  }

  get level(): number {
    return this.currentLevel;
  }

  get step(): Step {
    return this.steps.current;
  }

  get lost(): boolean {
    return this.step.lost;
  }

  tick(ms: number): void {
    this.steps.current.tick(ms);
  }

  land(pill: Pill): void {
    pill.settle();
  }

  clear(matches: readonly Run[]): void {
    for (const { position } of matches.flat()) this.bottle.remove(position);
  }

  /** Lets whatever has lost its support fall as far as it can, and gives the step that follows. */
  dropLoosePieces(): Step {
    while (dropOneRow(this.bottle).length > 0);
    return new Checking(this);
  }

  /** The step that follows when the bottle has come to rest. */
  nextPill(): Step {
    return new Steering(this);
  }

  dealNextLevel(): void {
    this.currentBottle = this.rules.deal(++this.currentLevel);
  }

  snapshot(): Omit<Snapshot, 'phase'> {
    const describe = ({ piece, position }: Placed): Cell => piece.describe(position);
    return {
      board: [...this.bottle.pieces()].map(describe),
      pill: this.step.falling.map(describe),
    };
  }
}
