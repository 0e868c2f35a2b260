import type { Graphics } from '#framework';
import { CANVAS } from '../contract.ts';
import { Phase } from './phase.ts';

export class Won extends Phase {
  readonly name = 'won';
  readonly won = true;

  override draw(g: Graphics): void {
    g.fill(this.firefly.colour);
    g.textSize(36);
    g.textAlign(g.CENTER, g.CENTER);
    g.text('You win!', CANVAS.width / 2, CANVAS.height / 2);
  }
}
