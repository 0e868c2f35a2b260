import type { Control, Graphics, Input } from '#framework';
import { drawTitleScreen } from '../title-screen.ts';
import { START } from './actions.ts';
import { Phase } from './phase.ts';
import { Playing } from './playing.ts';

export class Welcome extends Phase {
  readonly name = 'welcome';

  override handle(input: Input): void {
    if (START.isIn(input) || input.type === 'pointerUp') this.changeTo(new Playing(this.game));
  }

  override draw(g: Graphics): void {
    drawTitleScreen(g);
  }

  override controls(): readonly Control[] {
    return [START.button('Start')];
  }
}
