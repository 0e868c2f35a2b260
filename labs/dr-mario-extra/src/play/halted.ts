import type { Play } from '../../../dr-mario-basic/src/play/play.ts';
import { PlayState } from '../../../dr-mario-basic/src/play/play-state.ts';

/** A turn or a round has ended, or is yet to come. The bottle waits for the session to move on. */
export class Halted extends PlayState {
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
