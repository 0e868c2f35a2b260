import type { Button } from './control.ts';
import { isControl, isPress, type Input } from './input.ts';

/** Something that the player can ask for with a key or with a button, such as a pause. */
export class Action {
  constructor(
    private readonly id: string,
    private readonly key: string,
  ) {}

  /** Did the player just ask for it, in either way? */
  isIn(input: Input): boolean {
    return isPress(input, this.key) || isControl(input, this.id);
  }

  /** Its button, for `controls()`. */
  button(label: string): Button {
    return { kind: 'button', id: this.id, label };
  }
}
