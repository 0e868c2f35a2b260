import type { Point } from '../shapes/point.ts';
import type { Colour, Graphics } from './graphics.ts';

const BOLD_FROM_PX = 20;

/** Writes text that is centred on a point. Large text is bold. */
export function write(g: Graphics, words: string, at: Point, size: number, colour: Colour): void {
  g.noStroke();
  g.fill(colour);
  g.textSize(size);
  g.textStyle(size >= BOLD_FROM_PX ? g.BOLD : g.NORMAL);
  g.textAlign(g.CENTER, g.CENTER);
  g.text(words, at.x, at.y);
}
