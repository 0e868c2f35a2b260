import { isPress, type Input } from '#framework';
import type { Steerable } from '../given/steerable.ts';

export class Keys {
  plane: Steerable | undefined;

  handle(input: Input): void {
    if (this.plane === undefined) return;
    if (isPress(input, 'ArrowUp')) this.plane.climb();
    if (isPress(input, 'ArrowDown')) this.plane.dive();
  }
}
