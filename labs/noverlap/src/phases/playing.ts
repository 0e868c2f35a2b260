import type { Graphics } from '#framework';
import { GameOver } from './game-over.ts';
import { LivePhase } from './live-phase.ts';
import { Scoring } from './scoring.ts';

/** Circles are coming. */
export class Playing extends LivePhase {
  readonly name = 'playing';

  override tick(ms: number): void {
    const { game } = this;
    game.timer.tick(ms);
    if (game.timer.running) return;
    if (game.isLastRound) this.changeTo(new GameOver(game));
    else this.changeTo(new Scoring(game));
  }

  override draw(g: Graphics): void {
    this.game.canvas.draw(g);
  }
}
