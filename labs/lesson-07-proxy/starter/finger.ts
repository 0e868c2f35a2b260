import type { Input } from '#framework';
import type { Steerable } from '../given/steerable.ts';

export class Finger {
  plane: Steerable | undefined;

  handle(input: Input): void {
    if (this.plane === undefined) return;
    if (input.type !== 'pointerDown') return;
    if (input.y < this.plane.y) this.plane.climb();
    else this.plane.dive();
  }
}
