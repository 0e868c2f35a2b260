import type { Control, Graphics, Input, Point } from '#framework';
import { CANVAS, GROUND_Y, type LanderGame, type Outcome, type Snapshot } from '../contract.ts';
import { drawMoon, throttleIn } from '../given/art.ts';
import { Lander } from './lander.ts';

export class Mission implements LanderGame {
  readonly size = CANVAS;
  private lander: Lander;
  private wantsThrust = false;

  constructor(private readonly start: Point) {
    this.lander = new Lander(start);
  }

  handle(input: Input): void {
    const throttle = throttleIn(input);
    this.wantsThrust = throttle ?? this.wantsThrust;
    if (throttle && this.outcome() !== 'flying') this.lander = new Lander(this.start);
  }

  tick(ms: number): void {
    if (this.outcome() === 'flying') this.lander.fly(ms, this.wantsThrust);
  }

  draw(g: Graphics): void {
    drawMoon(g, this.outcome(), this.lander.fuelLeft());
    this.lander.draw(g);
  }

  controls(): Control[] {
    return [];
  }

  snapshot(): Snapshot {
    return { y: this.lander.location.y, fuel: this.lander.fuelLeft(), outcome: this.outcome() };
  }

  private outcome(): Outcome {
    if (this.lander.location.y < GROUND_Y) return 'flying';
    return this.lander.isGentle() ? 'landed' : 'crashed';
  }
}
