import type { Control, Drawable, Graphics, Input, Size } from '#framework';
import type { Snapshot } from '../contract.ts';

/** One game, from Start until it is lost. The phases run it without knowing what is in it. */
export interface Session extends Drawable {
  readonly size: Size;
  readonly finished: boolean;
  /** How it went, in a few words. */
  readonly outcome: string;

  handle(input: Input): void;
  tick(ms: number): void;
  /** `draw` leaves the falling pill out, so that a pause can hide it. */
  drawPill(g: Graphics): void;
  controls(): readonly Control[];
  snapshot(): Omit<Snapshot, 'phase'>;
}
