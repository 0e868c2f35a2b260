import { isControl, Timer, type Control, type Graphics, type Input } from '#framework';
import { CANVAS, LEAK_MS, type BalloonGame, type Snapshot } from '../contract.ts';
import { buttons, drawBalloon, drawRoom } from '../given/art.ts';
import { Balloon } from './balloon.ts';

export class Party implements BalloonGame {
  readonly size = CANVAS;
  private score = 0;
  private balloon: Balloon;
  private readonly nextLimit: () => number;
  private readonly leaking = new Timer(LEAK_MS, () => this.balloon.leak());

  constructor(nextLimit: () => number) {
    this.nextLimit = nextLimit;
    this.balloon = this.newBalloon();
  }

  handle(input: Input): void {
    if (isControl(input, 'puff')) this.balloon.pump(1);
    if (isControl(input, 'big')) this.balloon.pump(3);
    if (isControl(input, 'tie')) {
      this.score = this.balloon.popped ? 0 : this.score + this.balloon.air;
      this.balloon = this.newBalloon();
    }
  }

  tick(ms: number): void {
    this.leaking.tick(ms);
  }

  draw(g: Graphics): void {
    drawRoom(g, this.score);
    drawBalloon(g, this.balloon.air, this.balloon.popped);
  }

  controls(): Control[] {
    return buttons(this.balloon.popped);
  }

  snapshot(): Snapshot {
    return { air: this.balloon.air, popped: this.balloon.popped, score: this.score };
  }

  private newBalloon(): Balloon {
    return new Balloon(this.nextLimit());
  }
}
