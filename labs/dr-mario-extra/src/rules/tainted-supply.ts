import type { Random } from '#framework';
import { PillSupply } from '../../../dr-mario-basic/src/pill/pill-supply.ts';
import { joined, type Halves } from '../../../dr-mario-basic/src/pill/pill.ts';
import type { DeadSide, Setup } from '../../contract.ts';
import { DeadHalf } from './dead-half.ts';

const DEAD_CHANCE = 1 / 12;

/** A line of pills in which some have a dead half. */
export class TaintedSupply extends PillSupply {
  /** `taint` decides which random pills have one. Without it, none has. */
  constructor(
    random: Random,
    private readonly setup: Setup,
    private readonly taint?: Random,
  ) {
    super(random, setup.pills);
  }

  protected override make(index: number): Halves {
    const [left, right] = super.make(index);
    const side = this.deadSide(index);
    return joined(
      side === 'left' ? new DeadHalf(left.colour) : left,
      side === 'right' ? new DeadHalf(right.colour) : right,
      false,
    );
  }

  private deadSide(index: number): DeadSide {
    const { setup, taint } = this;
    if (setup.pills?.[index]) return setup.deadSides?.[index] ?? 'none';
    return taint && taint.next() < DEAD_CHANCE ? taint.pick(['left', 'right']) : 'none';
  }
}
