import { Circle, type Graphics, type Point } from '#framework';
import type { Mark } from '../../contract.ts';
import type { Atlas } from './atlas.ts';

export interface Flight {
  /** In pixels a second. */
  readonly velocity: Point;
  /** In pixels a second squared. */
  readonly gravity: number;
  /** In radians a second. */
  readonly spin: number;
}

/** An X or an O in the air. The ground is at y = 0, and the sky below 0. */
export class Shot extends Circle {
  private seconds = 0;

  constructor(
    muzzle: Point,
    radius: number,
    private readonly mark: Mark,
    private readonly flight: Flight,
    private readonly atlas: Atlas,
  ) {
    super(muzzle, radius);
  }

  get hasLanded(): boolean {
    return this.location.y > this.radius;
  }

  tick(ms: number): void {
    const { velocity, gravity } = this.flight;
    const seconds = ms / 1000;
    this.seconds += seconds;
    this.moveBy(velocity.x * seconds, (velocity.y + gravity * this.seconds) * seconds);
  }

  override draw(g: Graphics): void {
    const { x, y } = this.location;
    const angle = this.flight.spin * this.seconds;
    // Turning back is several times cheaper than p5's push() and pop().
    g.translate(x, y);
    g.rotate(angle);
    this.atlas.draw(g, this.mark, 0, 0, 4 * this.radius);
    g.rotate(-angle);
    g.translate(-x, -y);
  }
}
