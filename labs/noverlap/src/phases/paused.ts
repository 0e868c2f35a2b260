import type { Control, Graphics, Input } from '#framework';
import { CANVAS } from '../../contract.ts';
import { drawBand, INK } from '../look.ts';
import type { ShapesGame } from '../shapes-game.ts';
import { PAUSE_BUTTON, Phase } from './phase.ts';
import type { Running } from './running.ts';
import type { Scoring } from './scoring.ts';

/** The circles are hidden, so that a pause buys no time to plan. */
export class Paused extends Phase {
  readonly name = 'paused';

  constructor(
    game: ShapesGame,
    private readonly interrupted: Running | Scoring,
  ) {
    super(game);
  }

  override handle(input: Input): void {
    if (this.asksToPause(input)) this.changeTo(this.interrupted);
  }

  override draw(g: Graphics): void {
    g.background(INK.night);
    drawBand(g, CANVAS.height / 2, 'Paused', 'Press P to carry on.');
  }

  override controls(): readonly Control[] {
    return [{ kind: 'button', id: PAUSE_BUTTON, label: 'Resume' }];
  }
}
