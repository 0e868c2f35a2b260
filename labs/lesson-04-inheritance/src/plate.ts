import { Circle, type Graphics, type Point } from '#framework';
import { PLATE } from '../contract.ts';
import { drawRings } from '../given/art.ts';

const RADIUS = 24;

export class Plate extends Circle {
  constructor(centre: Point) {
    super(centre, RADIUS, PLATE);
  }

  protected override trace(g: Graphics): void {
    super.trace(g);
    drawRings(g, this.location);
  }
}
