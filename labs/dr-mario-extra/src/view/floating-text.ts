import { write, type Graphics, type Point } from '#framework';
import { INK } from '../../../dr-mario-basic/src/view/look.ts';
import { Effect } from './effect.ts';

const SHOW_MS = 800;
const LETTER_PX = 10;
const HEIGHT_PX = 28;

/** A few words that rise from where something happened. */
export class FloatingText extends Effect {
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
    const width = LETTER_PX * this.words.length + HEIGHT_PX;
    g.noStroke();
    g.fill(INK.deep);
    g.rect(x - width / 2, y - HEIGHT_PX / 2, width, HEIGHT_PX, HEIGHT_PX / 2);
    write(g, this.words, { x, y }, 20, INK.gold);
  }
}
