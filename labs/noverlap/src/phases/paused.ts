import type { Control, Graphics, Input } from '#framework';
import { INK } from '../look.ts';
import type { ShapesGame } from '../shapes-game.ts';
import { PAUSE } from './actions.ts';
import type { LivePhase } from './live-phase.ts';
import { Phase } from './phase.ts';

/** The circles are hidden, so that a pause buys no time to plan. */
export class Paused extends Phase {
  readonly name = 'paused';

  constructor(
    game: ShapesGame,
    private readonly interrupted: LivePhase,
  ) {
    super(game);
  }

  override handle(input: Input): void {
    if (PAUSE.isIn(input)) this.changeTo(this.interrupted);
  }

  override draw(g: Graphics): void {
    g.background(INK.night);
    const advice = this.game.hasKeyboard ? 'Press P to carry on.' : 'Tap Resume to carry on.';
    this.drawBanner(g, 'Paused', advice);
  }

  override controls(): readonly Control[] {
    return [PAUSE.button('Resume')];
  }
}
