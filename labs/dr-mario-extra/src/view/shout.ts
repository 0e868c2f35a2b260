import type { Graphics, Point } from '#framework';
import { INK, write } from '../../../dr-mario-basic/src/view/look.ts';
import { Effect } from './effect.ts';

const SHOW_MS = 950;

/** A few words that rise from where something happened. */
export class Shout extends Effect {
  constructor(
    private readonly words: string,
    private readonly from: Point,
    private readonly risePx: number,
  ) {
    super(SHOW_MS);
  }

  draw(g: Graphics): void {
    const { x } = this.from;
    const y = this.from.y - this.risePx * Math.sqrt(this.progress);
    write(g, this.words, { x: x + 2, y: y + 2 }, 24, INK.deep);
    write(g, this.words, { x, y }, 24, INK.text);
  }
}
