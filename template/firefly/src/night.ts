import { StateMachine, type Control, type Graphics, type Input } from '#framework';
import { CANVAS, type FireflyGame, type Snapshot } from '../contract.ts';
import { Chasing } from './chasing.ts';
import type { Firefly } from './firefly.ts';
import type { Phase } from './phase.ts';

/** The game. It leaves all that differs between chasing and having won to its phase. */
export class Night implements FireflyGame {
  readonly size = CANVAS;
  private readonly phases: StateMachine<Phase>;

  constructor(private readonly firefly: Firefly) {
    this.phases = new StateMachine<Phase>(new Chasing(firefly));
  }

  handle(input: Input): void {
    this.phases.current.handle(input);
  }

  tick(ms: number): void {
    this.phases.current.tick(ms);
  }

  draw(g: Graphics): void {
    g.background('#14172f');
    this.phases.current.draw(g);
  }

  controls(): readonly Control[] {
    return [{ kind: 'label', id: 'catches', label: `Catches: ${this.firefly.catches}` }];
  }

  snapshot(): Snapshot {
    const { location, catches } = this.firefly;
    return { firefly: location, catches, won: this.phases.current.won };
  }
}
