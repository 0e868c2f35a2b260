import { distance, type Graphics, type Point } from '#framework';
import { PLATE } from '../contract.ts';
import { drawRings } from '../given/art.ts';

const RADIUS = 24;

export class Plate {
  readonly colour = PLATE;

  constructor(public location: Point) {}

  moveBy(dx: number, dy: number): void {
    this.location = { x: this.location.x + dx, y: this.location.y + dy };
  }

  contains(point: Point): boolean {
    return distance(this.location, point) <= RADIUS;
  }

  draw(g: Graphics): void {
    g.push();
    g.noStroke();
    g.fill(this.colour);
    g.circle(this.location.x, this.location.y, 2 * RADIUS);
    drawRings(g, this.location);
    g.pop();
  }
}
