import { StateMachine, type Control, type Graphics, type Input } from '#framework';
import { BITE_MS, CANVAS, type FishingGame, type Snapshot } from '../contract.ts';
import { drawBite, drawLake, drawReady, drawWaiting } from '../given/art.ts';
import { isPull, type Lake } from '../given/lake.ts';

export class Fishing implements FishingGame {
  readonly size = CANVAS;
  private isCast = false;
  private isBiting = false;
  private msLeft = 0;

  constructor(private readonly lake: Lake) {}

  handle(input: Input): void {
    if (!isPull(input)) return;
    if (!this.isCast) {
      this.isCast = true;
      this.msLeft = this.lake.msUntilBite();
    } else if (this.isBiting) {
      this.lake.landFish();
      this.isCast = false;
      this.isBiting = false;
    } else {
      this.isCast = false; // Too early.
    }
  }

  tick(ms: number): void {
    if (!this.isCast) return;
    this.msLeft -= ms;
    if (this.msLeft > 0) return;
    if (this.isBiting) {
      this.isCast = false; // It got away.
      this.isBiting = false;
    } else {
      this.isBiting = true;
      this.msLeft = BITE_MS;
    }
  }

  draw(g: Graphics): void {
    drawLake(g, this.lake.fish);
    if (!this.isCast) drawReady(g);
    else if (this.isBiting) drawBite(g);
    else drawWaiting(g);
  }

  controls(): Control[] {
    return [];
  }

  snapshot(): Snapshot {
    // Once there is a machine, give this.phases.current.name, so that a new phase shows here too.
    let phase = 'ready';
    if (this.isCast) phase = this.isBiting ? 'biting' : 'waiting';
    return { phase, fish: this.lake.fish };
  }
}
