import type { Colour } from '../game/graphics.ts';
import type { Point } from './point.ts';
import { Rectangle } from './rectangle.ts';

/** A rectangle with equal sides. No rectangle can be stretched, so a square stays a square. */
export class Square extends Rectangle {
  constructor(corner: Point, side: number, colour?: Colour) {
    super(corner, { width: side, height: side }, colour);
  }

  get side(): number {
    return this.size.width;
  }
}
