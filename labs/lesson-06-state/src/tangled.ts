import type { Graphics } from '#framework';
import { TANGLE_MS } from '../contract.ts';
import { drawTangle } from '../given/art.ts';
import { Phase } from './phase.ts';
import { Ready } from './ready.ts';

/** It ignores pulls by having no `handle`. */
export class Tangled extends Phase {
  readonly name = 'tangled';
  private msLeft = TANGLE_MS;

  override tick(ms: number): void {
    this.msLeft -= ms;
    if (this.msLeft <= 0) this.changeTo(new Ready(this.lake));
  }

  override draw(g: Graphics): void {
    drawTangle(g);
  }
}
