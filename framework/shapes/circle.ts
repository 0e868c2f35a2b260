import type { Colour, Graphics } from '../game/graphics.ts';
import { distance, type Point } from './point.ts';
import { Shape } from './shape.ts';

/** A circle, located by its centre. */
export class Circle extends Shape {
  constructor(
    centre: Point,
    readonly radius: number,
    colour?: Colour,
  ) {
    super(centre, colour);
  }

  contains(point: Point): boolean {
    return distance(this.location, point) <= this.radius;
  }

  protected trace(g: Graphics): void {
    g.circle(this.location.x, this.location.y, 2 * this.radius);
  }
}
