import { Circle, type Graphics } from '#framework';
import { faint, INK } from './look.ts';

const LIFE_MS = 260;
const SPREAD = 0.35;

/** The ring that a popped bubble leaves for a moment. */
export class Ripple extends Circle {
  private ageMs = 0;

  get faded(): boolean {
    return this.ageMs >= LIFE_MS;
  }

  tick(ms: number): void {
    this.ageMs += ms;
  }

  protected override trace(g: Graphics): void {
    const age = this.ageMs / LIFE_MS;
    g.noFill();
    g.stroke(faint(INK.text, 1 - age));
    g.strokeWeight(4 * (1 - age));
    g.circle(this.location.x, this.location.y, 2 * this.radius * (1 + SPREAD * age));
  }
}
