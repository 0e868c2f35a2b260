import { STEP_MS, type Game, type Input, type Services } from '#framework';
import { completed } from '../../../../framework/game/game.ts';
import type { Call } from '../../../../framework/sketch/call.ts';
import type { HeadlessServices } from '../../headless/headless-services.ts';
import { record } from '../../canvas/recorder.ts';
import { TICK_STEPS, type Evidence, type Outline } from '../protocol.ts';
import { evidenceLog } from './evidence-log.ts';
import { meter } from './meter.ts';
import { read } from './read.ts';
import { enter, newWorld, type World } from './world.ts';

const SIZE: Outline = {
  fields: [
    ['width', {}],
    ['height', {}],
  ],
};

/** The guest's end of a game that the rubric plays. */
export class GuestGame {
  private readonly world: World;
  private readonly game: Game;

  constructor(
    create: (services: Services) => Game | undefined,
    private readonly services: HeadlessServices,
    seed: number,
  ) {
    this.world = newWorld(~seed);
    this.begin('create');
    const game = create(services);
    if (typeof game?.snapshot !== 'function') {
      throw new TypeError('The game that was created has no snapshot() method.');
    }
    this.game = completed(game);
  }

  handle(input: Input): void {
    this.begin('handle');
    this.game.handle(input);
  }

  tick(steps: number): void {
    this.begin('tick');
    for (let step = 0; step < steps; step++) {
      this.world.elapsedMs += STEP_MS;
      meter.earned += TICK_STEPS;
      this.game.tick(STEP_MS);
    }
  }

  draw(): { calls: Call[]; size: unknown } {
    this.begin('draw');
    return { calls: record(this.game), size: read(this.game.size, SIZE) };
  }

  controls(): unknown {
    this.begin('controls');
    return this.game.controls();
  }

  snapshot(): unknown {
    this.begin('snapshot');
    return this.game.snapshot();
  }

  sounds(): unknown {
    return this.services.played;
  }

  private begin(method: Evidence['during']): void {
    enter(this.world);
    evidenceLog.during = method;
  }
}
