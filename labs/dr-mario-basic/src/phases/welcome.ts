import type { Control, Graphics, Input } from '#framework';
import { drawTitleScreen } from '../view/title-screen.ts';
import { QUIT, START } from './actions.ts';
import { Phase } from './phase.ts';
import { Playing } from './playing.ts';
import { Quit } from './quit.ts';

export class Welcome extends Phase {
  readonly name = 'welcome';

  override handle(input: Input): void {
    if (START.isIn(input)) this.changeTo(new Playing(this.factory, this.factory.newSession()));
    else if (QUIT.isIn(input)) this.changeTo(new Quit(this.factory));
  }

  override draw(g: Graphics): void {
    drawTitleScreen(g, this.factory.painter, this.factory.advice);
  }

  override controls(): readonly Control[] {
    return [START.button('Start'), QUIT.button('Quit')];
  }
}
