import { isPress, type Input } from '#framework';
import type { Steerable } from '../given/steerable.ts';

export class Keys {
  constructor(private readonly plane: Steerable) {}

  handle(input: Input): void {
    if (isPress(input, 'ArrowUp')) this.plane.climb();
    if (isPress(input, 'ArrowDown')) this.plane.dive();
  }
}
