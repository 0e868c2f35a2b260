import type { Graphics, Input } from '#framework';
import { drawReady } from '../given/art.ts';
import { isPull } from '../given/lake.ts';
import { Phase } from './phase.ts';
import { Waiting } from './waiting.ts';

export class Ready extends Phase {
  readonly name = 'ready';

  override handle(input: Input): void {
    if (isPull(input)) this.changeTo(new Waiting(this.lake));
  }

  override draw(g: Graphics): void {
    drawReady(g);
  }
}
