import { Timer, type Control, type Graphics, type Input } from '#framework';
import { Paused } from './paused.ts';
import { PAUSE_BUTTON, Phase } from './phase.ts';
import { Running } from './running.ts';

const SHOW_MS = 1200;

/** A breath between two rounds, which shows the circles that scored. */
export class Scoring extends Phase {
  readonly name = 'scoring';
  private readonly scored = this.game.canvas.loners;
  private readonly timer = new Timer(SHOW_MS, () => this.moveOn());

  override handle(input: Input): void {
    if (this.asksToPause(input)) this.changeTo(new Paused(this.game, this));
    else this.game.canvas.handle(input);
  }

  override tick(ms: number): void {
    this.timer.tick(ms);
  }

  override draw(g: Graphics): void {
    this.drawScored(g, this.scored);
  }

  override controls(): readonly Control[] {
    return [{ kind: 'button', id: PAUSE_BUTTON, label: 'Pause' }];
  }

  private moveOn(): void {
    this.timer.stop();
    this.game.beginRound();
    this.changeTo(new Running(this.game));
  }
}
