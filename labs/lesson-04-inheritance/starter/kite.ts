import { type Graphics, type Point } from '#framework';
import { KITE } from '../contract.ts';
import { drawTail } from '../given/art.ts';

const REACH = 26;

export class Kite {
  readonly colour = KITE;

  constructor(public location: Point) {}

  moveBy(dx: number, dy: number): void {
    this.location = { x: this.location.x + dx, y: this.location.y + dy };
  }

  contains({ x, y }: Point): boolean {
    return Math.abs(x - this.location.x) + Math.abs(y - this.location.y) <= REACH;
  }

  draw(g: Graphics): void {
    g.push();
    g.noStroke();
    g.fill(this.colour);
    const { x, y } = this.location;
    g.quad(x - REACH, y, x, y - REACH, x + REACH, y, x, y + REACH);
    drawTail(g, this.location);
    g.pop();
  }
}
