import type { Control, Graphics, Input } from '#framework';
import { drawBanner } from '../view/banner.ts';
import { QUIT, START } from './actions.ts';
import { Playing } from './playing.ts';
import { Quit } from './quit.ts';
import { SessionPhase } from './session-phase.ts';

export class GameOver extends SessionPhase {
  readonly name = 'over';

  override handle(input: Input): void {
    if (START.isIn(input)) this.changeTo(new Playing(this.factory, this.factory.newSession()));
    else if (QUIT.isIn(input)) this.changeTo(new Quit(this.factory));
  }

  override draw(g: Graphics): void {
    this.session.draw(g);
    drawBanner(g, this.size, 'Game over', this.factory.advice.playAgain);
  }

  override controls(): readonly Control[] {
    const outcome: Control = { kind: 'label', id: 'outcome', label: this.session.outcome };
    return [outcome, START.button('Play again'), QUIT.button('Quit')];
  }
}
