import { isControl, Timer, type Control, type Graphics, type Input } from '#framework';
import { CANVAS, LEAK_MS, type BalloonGame, type Snapshot } from '../contract.ts';
import { buttons, drawBalloon, drawRoom } from '../given/art.ts';

// A small class, to model yours on:
//
//   export class Jar {            `export` lets another file import it.
//     sweets = 0;                 A field, with its starting value.
//     size: number;               A field that the constructor sets.
//
//     constructor(size: number) { `new Jar(10)` runs this.
//       this.size = size;         Inside a class, a field always needs `this.`
//     }
//   }

interface Balloon {
  air: number;
  popped: boolean;
  limit: number;
}

// You can ignore `implements`, `readonly` and the type `() => number` for now.
export class Party implements BalloonGame {
  // The fields: what a party remembers.
  readonly size = CANVAS;
  private score = 0;
  private balloon: Balloon;
  private readonly nextLimit: () => number;

  // `new Party(...)` runs the constructor.
  constructor(nextLimit: () => number) {
    this.nextLimit = nextLimit;
    this.balloon = this.newBalloon();
  }

  // The methods: what a party can do.
  handle(input: Input): void {
    if (isControl(input, 'puff')) {
      this.balloon.air += 1;
      if (this.balloon.air > this.balloon.limit) this.balloon.popped = true;
    }
    if (isControl(input, 'big')) {
      this.balloon.air += 3;
    }
    if (isControl(input, 'tie')) {
      this.score = this.balloon.popped ? 0 : this.score + this.balloon.air;
      this.balloon = this.newBalloon();
    }
  }

  // For the last step: a Timer calls a function again and again, as its tick() is told of time.
  // `() => this.balloon.leak()` is such a function, with no name, for the timer to call later.
  tick(ms: number): void {}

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
    const limit = this.nextLimit();
    return { air: 0, popped: false, limit };
  }
}
