import type { Colour, Graphics } from '../game/graphics.ts';
import type { Drawable } from './drawable.ts';
import type { Movable } from './movable.ts';
import type { Point } from './point.ts';

/** A figure with a place and a colour. Each subclass says what its outline is. */
export abstract class Shape implements Drawable, Movable {
  constructor(
    private place: Point,
    public colour: Colour = 'white',
  ) {}

  get location(): Point {
    return this.place;
  }

  moveTo(location: Point): void {
    this.place = location;
  }

  moveBy(dx: number, dy: number): void {
    this.moveTo({ x: this.place.x + dx, y: this.place.y + dy });
  }

  draw(g: Graphics): void {
    g.push();
    g.noStroke();
    g.fill(this.colour);
    this.trace(g);
    g.pop();
  }

  abstract contains(point: Point): boolean;

  /** Draws the outline. For another look, override this and not `draw`, which restores the style. */
  protected abstract trace(g: Graphics): void;
}
