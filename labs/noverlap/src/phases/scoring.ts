import { Timer, type Graphics } from '#framework';
import { LivePhase } from './live-phase.ts';
import { Playing } from './playing.ts';

const SHOW_MS = 1200;

/** A breath between two rounds, which shows the circles that scored. */
export class Scoring extends LivePhase {
  readonly name = 'scoring';
  private readonly scored = this.game.canvas.freeBubbles;
  private readonly timer = Timer.once(SHOW_MS, () => this.moveOn());

  override tick(ms: number): void {
    this.timer.tick(ms);
  }

  override draw(g: Graphics): void {
    this.drawScored(g, this.scored);
  }

  private moveOn(): void {
    this.game.beginRound();
    this.changeTo(new Playing(this.game));
  }
}
