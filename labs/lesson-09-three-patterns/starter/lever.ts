import { isPress, type Input } from '#framework';
import type { Droppable } from '../given/floor.ts';

export class Lever {
  load: Droppable | undefined;

  handle(input: Input): void {
    if (this.load === undefined) return;
    if (input.type === 'pointerDown' || isPress(input, 'Space')) this.load.drop();
  }
}
