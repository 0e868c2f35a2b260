import type { Colour, Graphics } from '../game/graphics.ts';
import type { Point, Size } from './point.ts';
import { Shape } from './shape.ts';

/** An upright rectangle, located by its top left corner. */
export class Rectangle extends Shape {
  constructor(
    corner: Point,
    readonly size: Size,
    colour?: Colour,
  ) {
    super(corner, colour);
  }

  contains({ x, y }: Point): boolean {
    const { x: left, y: top } = this.location;
    return x >= left && x < left + this.size.width && y >= top && y < top + this.size.height;
  }

  protected trace(g: Graphics): void {
    g.rect(this.location.x, this.location.y, this.size.width, this.size.height);
  }
}
