import type { Graphics, Point } from '#framework';
import { Effect } from './effect.ts';

/** Each spark turns this far from the last, which spreads any number of them evenly. */
const GOLDEN_RADIANS = 2.4;

export interface BurstShape {
  readonly sparks: number;
  readonly reachPx: number;
  readonly ms: number;
}

/** Sparks that fly out, sink and shrink. */
export class Burst extends Effect {
  constructor(
    private readonly from: Point,
    private readonly ink: string,
    private readonly shape: BurstShape,
  ) {
    super(shape.ms);
  }

  draw(g: Graphics): void {
    const { from, progress } = this;
    const { sparks, reachPx } = this.shape;
    const flown = reachPx * (1 - (1 - progress) ** 3);
    const sunk = 0.7 * reachPx * progress ** 2;
    g.noStroke();
    g.fill(this.ink);
    for (let spark = 0; spark < sparks; spark++) {
      const angle = from.x + from.y + spark * GOLDEN_RADIANS;
      const radius = flown * Math.sqrt((spark + 1) / sparks);
      const [x, y] = [from.x + radius * Math.cos(angle), from.y + radius * Math.sin(angle)];
      g.circle(x, y + sunk, 11 * (1 - progress));
    }
  }
}
