import { StateMachine, type Control, type Graphics, type Input } from '#framework';
import { CANVAS, type FishingGame, type Snapshot } from '../contract.ts';
import { drawLake } from '../given/art.ts';
import type { Lake } from '../given/lake.ts';
import type { Phase } from './phase.ts';
import { Ready } from './ready.ts';

export class Fishing implements FishingGame {
  readonly size = CANVAS;
  private readonly phases: StateMachine<Phase>;

  constructor(private readonly lake: Lake) {
    this.phases = new StateMachine<Phase>(new Ready(lake));
  }

  handle(input: Input): void {
    this.phases.current.handle(input);
  }

  tick(ms: number): void {
    this.phases.current.tick(ms);
  }

  draw(g: Graphics): void {
    drawLake(g, this.lake.fish);
    this.phases.current.draw(g);
  }

  controls(): Control[] {
    return [];
  }

  snapshot(): Snapshot {
    return { phase: this.phases.current.name, fish: this.lake.fish };
  }
}
