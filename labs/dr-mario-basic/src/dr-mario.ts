import { StateMachine, type Control, type Graphics, type Input, type Size } from '#framework';
import type { DrMarioGame, Snapshot } from '../contract.ts';
import type { GameFactory } from './game-factory.ts';
import type { Phase } from './phases/phase.ts';

/** The game is whatever its current phase says it is. */
export class DrMario implements DrMarioGame {
  private readonly phases: StateMachine<Phase>;

  constructor(factory: GameFactory) {
    this.phases = new StateMachine<Phase>(factory.welcome());
  }

  get size(): Size {
    return this.phases.current.size;
  }

  handle(input: Input): void {
    this.phases.current.handle(input);
  }

  tick(ms: number): void {
    this.phases.current.tick(ms);
  }

  draw(g: Graphics): void {
    this.phases.current.draw(g);
  }

  controls(): readonly Control[] {
    return this.phases.current.controls();
  }

  snapshot(): Snapshot {
    return this.phases.current.snapshot();
  }
}
