import {
  SaveFile,
  ShapeContainer,
  StateMachine,
  Timer,
  type Control,
  type Graphics,
  type Input,
  type SaveFormat,
  type Services,
} from '#framework';
import {
  CANVAS,
  CIRCLES_PER_ROUND,
  CONTROLS,
  FIRST_INTERVAL_MS,
  ROUNDS,
  type NoverlapGame,
  type Setup,
  type Snapshot,
} from '../contract.ts';
import { BubbleMaker } from './bubble-maker.ts';
import type { Phase } from './phases/phase.ts';
import { Welcome } from './phases/welcome.ts';
import { ShapesCanvas } from './shapes-canvas.ts';

const FASTER_PER_ROUND_MS = 50;
const BEST_SCORE: SaveFormat<number> = {
  key: 'noverlap.best',
  version: 1,
  empty: 0,
  parse: (stored) => (typeof stored === 'number' && stored >= 0 ? stored : undefined),
};

/** Owns the canvas, the timer and the counters. Its phase decides when each of them acts. */
export class ShapesGame implements NoverlapGame {
  readonly size = CANVAS;
  readonly canvas: ShapesCanvas;
  readonly hasKeyboard: boolean;
  readonly timer = new Timer(FIRST_INTERVAL_MS, () => this.beat());
  private readonly maker: BubbleMaker;
  private readonly save: SaveFile<number>;
  private readonly phases: StateMachine<Phase>;
  private round = 1;
  private progress = 0;
  private points = 0;
  private best: number;

  constructor(services: Services, setup: Setup) {
    this.canvas = new ShapesCanvas(new ShapeContainer(), !services.reducedMotion);
    this.hasKeyboard = !services.touchScreen;
    this.maker = new BubbleMaker(services.random, setup.circles);
    this.save = new SaveFile(services.storage, BEST_SCORE);
    this.best = this.save.load();
    // Last of all, because a phase may use any part of the game.
    this.phases = new StateMachine<Phase>(new Welcome(this));
  }

  get isLastRound(): boolean {
    return this.round === ROUNDS;
  }

  restart(): void {
    this.canvas.clear();
    this.points = 0;
    this.beginRound(1);
  }

  beginRound(round = this.round + 1): void {
    this.round = round;
    this.progress = 0;
    this.timer.intervalMs = FIRST_INTERVAL_MS - FASTER_PER_ROUND_MS * (round - 1);
    this.timer.restart();
  }

  handle(input: Input): void {
    this.phases.current.handle(input);
  }

  tick(ms: number): void {
    this.canvas.tick(ms);
    this.phases.current.tick(ms);
  }

  draw(g: Graphics): void {
    this.phases.current.draw(g);
  }

  controls(): readonly Control[] {
    const { notice } = this.save;
    return [
      {
        kind: 'progress',
        id: CONTROLS.progress,
        label: `Round ${this.round}`,
        value: this.progress,
        max: CIRCLES_PER_ROUND,
        place: 'right',
      },
      { kind: 'label', id: CONTROLS.points, label: `Points: ${this.points} · Best: ${this.best}` },
      ...this.phases.current.controls(),
      ...(notice ? [{ kind: 'label', id: 'notice', label: notice } as const] : []),
    ];
  }

  snapshot(): Snapshot {
    return {
      circles: this.canvas.bubbles.map((bubble) => bubble.describe()),
      round: this.round,
      points: this.points,
      over: this.phases.current.over,
    };
  }

  /** The beat after the tenth circle ends the round, which leaves time to pop that one too. */
  private beat(): void {
    if (this.progress < CIRCLES_PER_ROUND) {
      this.canvas.add(this.maker.next());
      this.progress++;
      return;
    }
    this.timer.stop();
    this.points += this.canvas.freeBubbles.length;
    if (this.isLastRound) this.best = this.save.update((best) => Math.max(best, this.points));
  }
}
