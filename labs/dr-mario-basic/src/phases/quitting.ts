import { isControl, isPress, type Control, type Graphics, type Input } from '#framework';
import { BUTTONS, KEYS } from '../../contract.ts';
import { drawBanner } from '../view/banner.ts';
import { PAUSE, QUIT } from './actions.ts';
import { Playing } from './playing.ts';
import { SessionPhase } from './session-phase.ts';

/** Asks before a running game is thrown away. The key that led here leads back, so a slip is safe. */
export class Quitting extends SessionPhase {
  /** To the contract, the question is a kind of pause. */
  readonly name = 'paused';

  override handle(input: Input): void {
    const agrees = isControl(input, BUTTONS.quit) || isPress(input, KEYS.start);
    const refuses = PAUSE.isIn(input) || isPress(input, KEYS.quit);
    if (agrees) this.changeTo(this.factory.quit(this.session));
    else if (refuses) this.changeTo(new Playing(this.factory, this.session));
    else if (input.type === 'keyUp') this.session.handle(input);
  }

  override draw(g: Graphics): void {
    this.session.draw(g);
    drawBanner(g, this.size, 'Quit this game?', this.factory.advice.confirmQuit);
  }

  override controls(): readonly Control[] {
    return [QUIT.button('Yes, quit'), PAUSE.button('Keep playing')];
  }
}
