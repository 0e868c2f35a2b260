import { StateMachine, type Control, type Graphics, type Input } from '#framework';
import { CANVAS, type CraneGame, type Snapshot } from '../contract.ts';
import { Lever } from './lever.ts';
import type { Phase } from './phase.ts';
import { Site } from './site.ts';
import { Swinging } from './swinging.ts';

export class Crane implements CraneGame {
  readonly size = CANVAS;
  private readonly site = new Site();
  private readonly lever = new Lever(this.site.hook);
  private readonly phases = new StateMachine<Phase>(new Swinging(this.site));

  handle(input: Input): void {
    this.lever.handle(input);
    this.phases.current.handle(input);
  }

  tick(ms: number): void {
    this.phases.current.tick(ms);
  }

  draw(g: Graphics): void {
    this.site.tower.draw(g);
    this.phases.current.draw(g);
  }

  controls(): readonly Control[] {
    return this.phases.current.controls();
  }

  snapshot(): Snapshot {
    return { phase: this.phases.current.name, floors: this.site.tower.widths };
  }
}
