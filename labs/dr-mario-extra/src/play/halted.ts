import type { Play } from '../../../dr-mario-basic/src/play/play.ts';
import { Step } from '../../../dr-mario-basic/src/play/step.ts';

/** A life or a round has ended. The bottle says so, and waits for the session to move on. */
export class Halted extends Step {
  readonly name = 'halted';

  constructor(
    play: Play,
    private readonly words: string,
  ) {
    super(play);
  }

  override get announcement(): string {
    return this.words;
  }
}
