import { distance, type Point, type PointerInput } from '#framework';
import type { Viewport } from './viewport.ts';

/** A finger that strays less than this is still tapping. */
const TAP_PX = 12;

export interface GestureListener {
  tapped(point: Point): void;
  pinched(): void;
}

/** Tells a tap from a drag, which scrolls, and from a pinch, which zooms. */
export class Gestures {
  private readonly fingers = new Map<number, Point>();
  private kind: 'tap' | 'drag' | 'pinch' = 'tap';

  constructor(
    private readonly viewport: Viewport,
    private readonly listener: GestureListener,
  ) {}

  handle(input: PointerInput): void {
    const last = this.fingers.get(input.pointer);
    if (input.type === 'pointerDown') {
      this.kind = this.fingers.size === 0 ? 'tap' : 'pinch';
      this.fingers.set(input.pointer, input);
    } else if (last && input.type === 'pointerMove') {
      this.move(last, input);
    } else if (last) {
      this.fingers.delete(input.pointer);
      if (this.kind === 'tap' && input.type === 'pointerUp') this.listener.tapped(last);
      if (this.kind === 'pinch' && this.fingers.size === 0) this.listener.pinched();
    }
  }

  private move(from: Point, to: PointerInput): void {
    if (this.kind === 'tap' && distance(from, to) < TAP_PX) return;
    if (this.kind === 'tap') this.kind = 'drag';
    this.fingers.set(to.pointer, to);

    const other = [...this.fingers.values()].find((finger) => finger !== to);
    // Each of two fingers moves the point between them by half of its own way.
    const share = other ? 0.5 : 1;
    this.viewport.scrollBy((to.x - from.x) * share, (to.y - from.y) * share);
    if (!other || distance(from, other) === 0) return;
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    this.viewport.pinch(distance(to, other) / distance(from, other), middle);
  }
}
