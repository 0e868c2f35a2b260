import { Random, STEP_MS, type Game, type Input, type Services, type Size } from '#framework';
import type { Call } from '../../../../framework/sketch/call.ts';
import type { HeadlessServices } from '../../headless/headless-services.ts';
import { record } from '../../canvas/recorder.ts';
import type { Evidence } from '../protocol.ts';
import { evidenceLog } from './evidence-log.ts';
import { enter, type World } from './world.ts';

/** The guest's end of a game that the rubric plays. */
export class GuestGame {
  private readonly world: World;
  private readonly game: Game;

  constructor(
    create: (services: Services) => Game | undefined,
    private readonly services: HeadlessServices,
    seed: number,
  ) {
    this.world = { random: new Random(~seed), elapsedMs: 0 };
    this.begin('create');
    const game = create(services);
    for (const method of ['handle', 'tick', 'draw', 'controls', 'snapshot'] as const) {
      if (typeof game?.[method] !== 'function') {
        throw new TypeError(`The game that was created has no ${method}() method.`);
      }
    }
    this.game = game as Game;
  }

  handle(input: Input): void {
    this.begin('handle');
    this.game.handle(input);
  }

  tick(steps: number): void {
    this.begin('tick');
    for (let step = 0; step < steps; step++) {
      this.world.elapsedMs += STEP_MS;
      this.game.tick(STEP_MS);
    }
  }

  draw(): { calls: Call[]; size: Size } {
    this.begin('draw');
    return { calls: record(this.game), size: this.game.size };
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
