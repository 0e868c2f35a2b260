import { isControl, isPress, type Button, type Input } from '#framework';
import { BUTTONS, KEYS } from '../../contract.ts';

/** Something that the player can ask for with a key or with a button. */
export class Command {
  constructor(
    private readonly id: string,
    private readonly key: string,
  ) {}

  isIn(input: Input): boolean {
    return isPress(input, this.key) || isControl(input, this.id);
  }

  button(label: string): Button {
    return { kind: 'button', id: this.id, label };
  }
}

export const START = new Command(BUTTONS.start, KEYS.start);
export const PAUSE = new Command('pause', KEYS.pause);
export const QUIT = new Command(BUTTONS.quit, KEYS.quit);
