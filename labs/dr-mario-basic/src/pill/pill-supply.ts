import type { Random } from '#framework';
import { COLOURS, type PillColours } from '../../contract.ts';
import { Half } from '../bottle/half.ts';
import { joined, type Halves } from './pill.ts';

/** The endless line of pills: first any that the setup lists, and then random ones. */
export class PillSupply {
  private upcoming?: Halves;
  private takenSoFar = 0;

  constructor(
    private readonly random: Random,
    private readonly listed: readonly PillColours[] = [],
  ) {}

  get taken(): number {
    return this.takenSoFar;
  }

  peek(): Halves {
    return (this.upcoming ??= this.make(this.taken));
  }

  take(): Halves {
    const halves = this.peek();
    this.upcoming = undefined;
    this.takenSoFar++;
    return halves;
  }

  protected make(index: number): Halves {
    const { random, listed } = this;
    const [left, right] = listed[index] ?? [random.pick(COLOURS), random.pick(COLOURS)];
    return joined(new Half(left), new Half(right), false);
  }
}
