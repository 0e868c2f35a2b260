import { Shape, type Graphics, type Point } from '#framework';
import { KITE } from '../contract.ts';
import { drawTail } from '../given/art.ts';

const REACH = 26;

export class Kite extends Shape {
  constructor(centre: Point) {
    super(centre, KITE);
  }

  contains({ x, y }: Point): boolean {
    return Math.abs(x - this.location.x) + Math.abs(y - this.location.y) <= REACH;
  }

  protected trace(g: Graphics): void {
    const { x, y } = this.location;
    g.quad(x - REACH, y, x, y - REACH, x + REACH, y, x, y + REACH);
    drawTail(g, this.location);
  }
}
