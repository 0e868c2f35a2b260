import { isPress, type Input } from '#framework';
import type { Droppable } from '../given/floor.ts';

export class Lever {
  constructor(private readonly load: Droppable) {}

  handle(input: Input): void {
    if (input.type === 'pointerDown' || isPress(input, 'Space')) this.load.drop();
  }
}
