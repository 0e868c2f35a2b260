import type { Control, Input } from '#framework';
import { PAUSE } from './actions.ts';
import { Paused } from './paused.ts';
import { Phase } from './phase.ts';

/** A phase in which the player can pop circles, or pause. */
export abstract class LivePhase extends Phase {
  override handle(input: Input): void {
    if (PAUSE.isIn(input)) this.changeTo(new Paused(this.game, this));
    else this.game.canvas.handle(input);
  }

  override controls(): readonly Control[] {
    return [PAUSE.button('Pause')];
  }
}
