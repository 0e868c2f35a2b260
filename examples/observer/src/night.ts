import { StateMachine, type Control, type Graphics, type Input } from '#framework';
import { CANVAS, type FireflyGame, type Snapshot } from '../contract.ts';
import { Chasing } from './chasing.ts';
import type { Firefly } from './firefly.ts';
import { Jar } from './jar.ts';
import type { Phase } from './phase.ts';
import { Scoreboard } from './scoreboard.ts';

/** The game. It leaves all that differs between chasing and having won to its phase. */
export class Night implements FireflyGame {
  readonly size = CANVAS;
  private readonly phases: StateMachine<Phase>;
  private readonly jar = new Jar();
  private readonly scoreboard = new Scoreboard();

  constructor(private readonly firefly: Firefly) {
    this.phases = new StateMachine<Phase>(new Chasing(firefly));
    this.jar.attach(this.scoreboard);
  }

  handle(input: Input): void {
    const { catches } = this.firefly;
    this.phases.current.handle(input);
    if (this.firefly.catches > catches) this.jar.add();
  }

  tick(ms: number): void {
    this.phases.current.tick(ms);
  }

  draw(g: Graphics): void {
    g.background('#14172f');
    this.phases.current.draw(g);
  }

  controls(): readonly Control[] {
    return [this.scoreboard.label()];
  }

  snapshot(): Snapshot {
    const { location, catches } = this.firefly;
    return { firefly: location, catches, won: this.phases.current.won };
  }
}
