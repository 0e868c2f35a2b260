import type { Input } from '#framework';
import type { Steerable } from '../given/steerable.ts';

export class Finger {
  constructor(private readonly plane: Steerable) {}

  handle(input: Input): void {
    if (input.type !== 'pointerDown') return;
    if (input.y < this.plane.y) this.plane.climb();
    else this.plane.dive();
  }
}
