import type { Control, Graphics, Input } from '#framework';
import { Over } from './over.ts';
import { Paused } from './paused.ts';
import { PAUSE_BUTTON, Phase } from './phase.ts';
import { Scoring } from './scoring.ts';

/** Circles are coming. */
export class Running extends Phase {
  readonly name = 'running';

  override handle(input: Input): void {
    if (this.asksToPause(input)) this.changeTo(new Paused(this.game, this));
    else this.game.canvas.handle(input);
  }

  override tick(ms: number): void {
    const { game } = this;
    game.timer.tick(ms);
    if (game.timer.running) return;
    if (game.isLastRound) this.changeTo(new Over(game));
    else this.changeTo(new Scoring(game));
  }

  override draw(g: Graphics): void {
    this.game.canvas.draw(g);
  }

  override controls(): readonly Control[] {
    return [{ kind: 'button', id: PAUSE_BUTTON, label: 'Pause' }];
  }
}
