import type { Game, Input, Services } from '#framework';
import { World } from '../../../../framework/p5/world.ts';
import type { Drawing } from '../../canvas/drawing.ts';
import { record } from '../../canvas/headless-p5.ts';
import type { HeadlessServices } from '../../headless/headless-services.ts';
import { FRAME_STEPS, TICK_STEPS } from '../protocol.ts';
import { evidenceLog } from './evidence-log.ts';
import { meter } from './meter.ts';

/** The guest's end of a game that the rubric plays. */
export class GuestGame {
  private readonly world: World;
  private readonly game: Game;

  constructor(
    create: (services: Services) => Game | undefined,
    private readonly services: HeadlessServices,
  ) {
    this.world = new World(services);
    evidenceLog.during = 'create';
    this.game = this.world.create(() => {
      const game = create(services);
      if (typeof game?.snapshot === 'function') return game;
      throw new TypeError('The game that was created has no snapshot() method.');
    });
  }

  handle(input: Input): void {
    evidenceLog.during = 'handle';
    this.world.handle(input);
  }

  tick(steps: number): void {
    evidenceLog.during = 'tick';
    for (let step = 0; step < steps; step++) {
      meter.earned += TICK_STEPS;
      this.world.tick();
    }
  }

  draw(): Drawing {
    evidenceLog.during = 'draw';
    meter.earned += FRAME_STEPS;
    return record(this.world);
  }

  controls(): unknown {
    evidenceLog.during = 'controls';
    return this.stayingInWorld(() => this.game.controls());
  }

  snapshot(): unknown {
    evidenceLog.during = 'snapshot';
    return this.stayingInWorld(() => this.game.snapshot());
  }

  sounds(): unknown {
    return this.services.played;
  }

  /** The result's getters run later, as the bridge reads it, and may ask for the time. */
  private stayingInWorld(work: () => unknown): unknown {
    World.current = this.world;
    return work();
  }
}
