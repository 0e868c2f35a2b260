import { type Graphics, type Point } from '#framework';
import { CANVAS } from '../contract.ts';
import { drawWind } from '../given/art.ts';

export class Wind {
  private x = 0;
  private speed = 0.09;

  blow(ms: number): void {
    this.x = (this.x + this.speed * ms) % CANVAS.width;
  }

  reaches(point: Point): boolean {
    return Math.abs(point.x - this.x) < 8;
  }

  /** Rests for a moment, and comes back faster. */
  strengthen(): void {
    this.x = -150;
    this.speed *= 1.2;
  }

  paint(g: Graphics): void {
    drawWind(g, this.x);
  }
}
