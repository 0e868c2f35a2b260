import type { Control, Graphics, Input } from '#framework';
import { drawBanner } from '../view/banner.ts';
import { INK } from '../view/look.ts';
import { START } from './actions.ts';
import { Phase } from './phase.ts';

/** A page can't close itself, so quitting drops the game and offers a fresh start. */
export class Quit extends Phase {
  readonly name = 'quit';

  override handle(input: Input): void {
    if (START.isIn(input)) this.changeTo(this.factory.welcome());
  }

  override draw(g: Graphics): void {
    g.background(INK.night);
    drawBanner(g, this.size, 'Thanks for playing', this.factory.advice.freshStart);
  }

  override controls(): readonly Control[] {
    return [START.button('Fresh start')];
  }
}
