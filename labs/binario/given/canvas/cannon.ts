import { Circle, type Graphics, type Point } from '#framework';
import type { Atlas } from './atlas.ts';

const RADIUS_PX = 13;
const BARREL_PX = 28;
const RECOIL_PX = 7;
const EASING_MS = 120;

/** A barrel on a wheel. It swings to where it last fired, and springs back from the recoil. */
export class Cannon extends Circle {
  private recoil = 0;
  private angle: number;
  private aim: number;

  constructor(
    /** In radians, clockwise from three o'clock. */
    private readonly restingAngle: number,
    private readonly atlas: Atlas,
  ) {
    super({ x: 0, y: 0 }, RADIUS_PX);
    this.angle = restingAngle;
    this.aim = restingAngle;
  }

  lower(): void {
    this.aim = this.restingAngle;
  }

  /** Returns where the shot comes out. */
  fire({ x, y }: Point): Point {
    this.aim = Math.atan2(y, x);
    this.recoil = RECOIL_PX;
    return {
      x: this.location.x + BARREL_PX * Math.cos(this.angle),
      y: this.location.y + BARREL_PX * Math.sin(this.angle),
    };
  }

  tick(ms: number): void {
    const left = Math.exp(-ms / EASING_MS);
    this.recoil *= left;
    this.angle = this.aim + (this.angle - this.aim) * left;
  }

  protected override trace(g: Graphics): void {
    const { x, y } = this.location;
    g.push();
    g.translate(x, y);
    g.rotate(this.angle);
    this.atlas.draw(g, 'barrel', -this.recoil, 0, 5 * this.radius);
    g.pop();
    this.atlas.draw(g, 'wheel', x, y + this.radius / 2, 3.4 * this.radius);
  }
}
