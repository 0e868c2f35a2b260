import type { Graphics, Input } from '#framework';
import { BITE_MS } from '../contract.ts';
import { drawBite } from '../given/art.ts';
import { isPull } from '../given/lake.ts';
import { Phase } from './phase.ts';
import { Ready } from './ready.ts';

export class Biting extends Phase {
  readonly name = 'biting';
  private msLeft = BITE_MS;

  override handle(input: Input): void {
    if (!isPull(input)) return;
    this.lake.landFish();
    this.changeTo(new Ready(this.lake));
  }

  override tick(ms: number): void {
    this.msLeft -= ms;
    if (this.msLeft <= 0) this.changeTo(new Ready(this.lake));
  }

  override draw(g: Graphics): void {
    drawBite(g);
  }
}
