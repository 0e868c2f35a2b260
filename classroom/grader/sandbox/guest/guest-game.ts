import type { Game, Input, Services } from '#framework';
import { changedBy } from '../../../../framework/machinery/p5/moves-in-draw.ts';
import { World } from '../../../../framework/machinery/p5/world.ts';
import type { Drawing } from '../../canvas/drawing.ts';
import { pretendToDraw, record } from '../../canvas/headless-p5.ts';
import type { HeadlessServices } from '../../headless/headless-services.ts';
import { FRAME_STEPS, TICK_STEPS, type Outline } from '../protocol.ts';
import { evidenceLog } from './evidence-log.ts';
import { meter } from './meter.ts';
import { whileDrawing } from './probes.ts';
import { read } from './read.ts';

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
      if (typeof game?.snapshot === 'function' || game instanceof Promise) return game;
      throw new TypeError('The game that was created has no snapshot() method.');
    });
  }

  handle(input: Input): void {
    evidenceLog.during = 'handle';
    this.world.handle(input);
  }

  tick(steps: number): void {
    evidenceLog.during = 'tick';
    const { world } = this;
    for (let step = 0; step < steps; step++) {
      meter.earned += TICK_STEPS;
      world.tick();
    }
  }

  draw(): Drawing {
    evidenceLog.during = 'draw';
    meter.earned += FRAME_STEPS;
    return whileDrawing(() => record(this.world));
  }

  /** Draws after each of so many ticks, or once now. Gives the snapshot's field that this changed. */
  changedByDraw(outline: Outline, steps: number): string | undefined {
    const snapshot = (): unknown => read(this.snapshot(), outline);
    for (let step = 0; step < Math.max(1, steps); step++) {
      if (steps > 0) this.tick(1);
      const field = changedBy(() => pretendToDraw(this.world), snapshot);
      if (field) return field;
    }
    return undefined;
  }

  controls(): unknown {
    evidenceLog.during = 'controls';
    return this.stayingInWorld(() => this.world.controls());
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
