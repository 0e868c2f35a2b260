import { isControl, type Control, type Input } from '#framework';
import type { Steerable } from './steerable.ts';

export class Buttons {
  constructor(private readonly plane: Steerable) {}

  handle(input: Input): void {
    if (isControl(input, 'climb')) this.plane.climb();
    if (isControl(input, 'dive')) this.plane.dive();
  }

  controls(): Control[] {
    return [
      { kind: 'button', id: 'climb', label: 'Climb' },
      { kind: 'button', id: 'dive', label: 'Dive' },
    ];
  }
}
