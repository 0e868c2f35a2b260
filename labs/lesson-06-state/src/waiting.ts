import type { Graphics, Input } from '#framework';
import { drawWaiting } from '../given/art.ts';
import { isPull } from '../given/lake.ts';
import { Biting } from './biting.ts';
import { Phase } from './phase.ts';
import { Tangled } from './tangled.ts';

export class Waiting extends Phase {
  readonly name = 'waiting';
  private msLeft = this.lake.msUntilBite();

  override handle(input: Input): void {
    if (isPull(input)) this.changeTo(new Tangled(this.lake));
  }

  override tick(ms: number): void {
    this.msLeft -= ms;
    if (this.msLeft <= 0) this.changeTo(new Biting(this.lake));
  }

  override draw(g: Graphics): void {
    drawWaiting(g);
  }
}
