import { Circle, distance, type Graphics, type Selectable } from '#framework';
import type { Disc } from '../contract.ts';
import { faint, INK } from './look.ts';

const CROSS_PX = 6;

/** One of the game's circles. Being `Selectable` is what lets a container take it out. */
export class Bubble extends Circle implements Selectable {
  /** Another bubble overlaps this one, so it won't score. */
  crowded = false;
  private picked = false;

  constructor({ x, y, radius }: Disc) {
    super({ x, y }, radius);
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

  /** Circles that only touch don't overlap. One inside another does. */
  overlaps(other: Circle): boolean {
    return distance(this.location, other.location) < this.radius + other.radius;
  }

  override draw(g: Graphics): void {
    const ink = this.crowded ? INK.crowded : INK.free;
    g.fill(faint(ink, 0.3));
    g.stroke(this.selected ? INK.text : ink);
    g.strokeWeight(this.selected ? 6 : 2.5);
    this.trace(g);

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

  describe(): Disc {
    return { ...this.location, radius: this.radius };
  }
}
