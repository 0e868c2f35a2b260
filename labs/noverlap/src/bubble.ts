import { Circle, distance, type Graphics, type Selectable } from '#framework';
import type { Disc } from '../contract.ts';
import { faint, INK } from './look.ts';

const CROSS_PX = 6;

/** One of the game's circles. Being `Selectable` is what lets a container take it out. */
export class Bubble extends Circle implements Selectable {
  private crowded = false;
  private picked = false;

  constructor({ x, y, radius }: Disc) {
    super({ x, y }, radius);
  }

  /** No other bubble overlaps this one, so it will score. */
  get free(): boolean {
    return !this.crowded;
  }

  get selected(): boolean {
    return this.picked;
  }

  select(): void {
    this.picked = true;
  }

  deselect(): void {
    this.picked = false;
  }

  /** Two that overlap crowd each other. One inside another does; two that only touch don't. */
  noteOverlap(other: Bubble): void {
    if (distance(this.location, other.location) >= this.radius + other.radius) return;
    this.crowded = true;
    other.crowded = true;
  }

  forgetOverlaps(): void {
    this.crowded = false;
  }

  describe(): Disc {
    return { ...this.location, radius: this.radius };
  }

  protected override trace(g: Graphics): void {
    const ink = this.crowded ? INK.crowded : INK.free;
    g.fill(faint(ink, 0.3));
    g.stroke(this.selected ? INK.text : ink);
    g.strokeWeight(this.selected ? 6 : 2.5);
    super.trace(g);

    const { x, y } = this.location;
    if (this.crowded) {
      // A cross says it too, for eyes that can't tell the two colours apart.
      g.line(x - CROSS_PX, y - CROSS_PX, x + CROSS_PX, y + CROSS_PX);
      g.line(x - CROSS_PX, y + CROSS_PX, x + CROSS_PX, y - CROSS_PX);
    }
    g.noFill();
    g.stroke(255, 150);
    g.arc(x, y, 1.55 * this.radius, 1.55 * this.radius, 1.1 * Math.PI, 1.4 * Math.PI);
  }
}
