import type { Control, Graphics, Input } from '#framework';
import { PAUSE, QUIT } from './actions.ts';
import { Paused } from './paused.ts';
import { Quitting } from './quitting.ts';
import { SessionPhase } from './session-phase.ts';

export class Playing extends SessionPhase {
  readonly name = 'playing';

  override handle(input: Input): void {
    if (PAUSE.isIn(input)) this.changeTo(new Paused(this.factory, this.session));
    else if (QUIT.isIn(input)) this.changeTo(new Quitting(this.factory, this.session));
    else this.session.handle(input);
  }

  override tick(ms: number): void {
    this.session.tick(ms);
    if (this.session.finished) this.changeTo(this.factory.gameOver(this.session));
  }

  override draw(g: Graphics): void {
    this.session.draw(g);
    this.session.drawPill(g);
  }

  override controls(): readonly Control[] {
    return [...this.session.controls(), PAUSE.button('Pause'), QUIT.button('Quit')];
  }
}
