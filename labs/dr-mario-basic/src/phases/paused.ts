import type { Control, Graphics, Input } from '#framework';
import { drawBanner } from '../view/banner.ts';
import { PAUSE, QUIT } from './actions.ts';
import { Playing } from './playing.ts';
import { Quitting } from './quitting.ts';
import { SessionPhase } from './session-phase.ts';

/** It has no `tick`, and that is all it takes to stop time. */
export class Paused extends SessionPhase {
  readonly name = 'paused';

  override handle(input: Input): void {
    if (PAUSE.isIn(input)) this.changeTo(new Playing(this.factory, this.session));
    else if (QUIT.isIn(input)) this.changeTo(new Quitting(this.factory, this.session));
    // A key that is let go during the pause must not seem held after it.
    else if (input.type === 'keyUp') this.session.handle(input);
  }

  override draw(g: Graphics): void {
    this.session.draw(g);
    drawBanner(g, this.size, 'Paused', this.factory.advice.resume);
  }

  override controls(): readonly Control[] {
    return [...this.session.controls(), PAUSE.button('Resume'), QUIT.button('Quit')];
  }
}
