import type { Random } from '#framework';
import { CANVAS, MAX_RADIUS, MIN_RADIUS, type Disc } from '../contract.ts';
import { Bubble } from './bubble.ts';

/** Makes the circles that the setup lists, and then random ones that lie wholly on the canvas. */
export class BubbleMaker {
  private made = 0;

  constructor(
    private readonly random: Random,
    private readonly listed: readonly Disc[] = [],
  ) {}

  next(): Bubble {
    return new Bubble(this.listed[this.made++] ?? this.randomDisc());
  }

  private randomDisc(): Disc {
    const radius = this.random.integer(MIN_RADIUS, MAX_RADIUS);
    return {
      x: this.random.integer(radius, CANVAS.width - radius),
      y: this.random.integer(radius, CANVAS.height - radius),
      radius,
    };
  }
}
