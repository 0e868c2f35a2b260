import type { Control } from '../../game/control.ts';
import { completed, STEP_MS, type Game } from '../../game/game.ts';
import type { Graphics } from '../../game/graphics.ts';
import type { Input } from '../../game/input.ts';
import { Random } from '../../game/random.ts';
import type { Services } from '../../game/services.ts';
import type { Size } from '../../shapes/point.ts';
import { Agenda } from './agenda.ts';
import { InputState } from './input-state.ts';
import { ASYNC_GAME, NO_P5, Refusal } from './refusals.ts';

/** One game's instance of p5. game-sketch.ts makes them, where p5 has been loaded. */
export interface WorldSketch {
  readonly g: Graphics;
  /** The text in the latest frame. */
  readonly words: string[];
  noise: { readonly seed: number; readonly octaves: number; readonly falloff: number };
  drawFrame(draw: (g: Graphics) => void): void;
  remove(): void;
}

/**
 * What one game finds around it: its time, its input, its random numbers and its p5. The page and
 * the grader both call a game through one of these, which is why they agree.
 */
export class World {
  /** The world whose game's code is running at this moment. */
  static current?: World;
  /** Whoever has loaded p5 sets this. */
  static createSketch = (_world: World): WorldSketch => {
    throw new Refusal(NO_P5);
  };
  /** Stands still, for code that runs as its file is imported. */
  static outside = World.still();
  private static readonly beforeNextGame = new Agenda();

  readonly agenda = new Agenda();
  readonly input = new InputState();
  readonly seed: number;
  steps = 0;
  /** Where `Math.random()` and p5 get their numbers. */
  chance: Random;
  game?: Game;
  /** What the game gave to `createCanvas`. */
  canvasSize?: Size;
  private made?: WorldSketch;

  static get active(): World {
    return World.current ?? World.outside;
  }

  /** What a file puts off as it is imported waits for the next game, since its assets come first. */
  static get agenda(): Agenda {
    return World.current?.agenda ?? World.beforeNextGame;
  }

  static still(): World {
    return new World({ random: new Random(0), sound: { play() {} } });
  }

  constructor(readonly services: Pick<Services, 'random' | 'sound'>) {
    this.seed = services.random['state'];
    this.chance = new Random(~this.seed);
  }

  get elapsedMs(): number {
    return this.steps * STEP_MS;
  }

  get size(): Size | undefined {
    return this.game?.size ?? this.canvasSize ?? World.outside.canvasSize;
  }

  /** Most of a rubric's games are never drawn, so it is made when it is first needed. */
  get sketch(): WorldSketch {
    return (this.made ??= World.createSketch(this));
  }

  run<Result>(work: () => Result): Result {
    const outer = World.current;
    World.current = this;
    try {
      return work();
    } finally {
      World.current = outer;
    }
  }

  create(createGame: () => Partial<Game>): Game {
    this.play(() => World.beforeNextGame.runDue(0));
    return this.play(() => {
      const game = createGame();
      if (game instanceof Promise) throw new Refusal(ASYNC_GAME);
      if (!game) throw new Refusal('createGame() must return the game.');
      if (!game.size && this.size) Object.assign(game, { size: this.size });
      const { width, height } = this.canvasSize ?? game.size ?? {};
      if (width !== game.size?.width || height !== game.size?.height) {
        throw new Refusal("The game's size is not the one that it gave createCanvas(). Keep one.");
      }
      return (this.game = completed(game));
    });
  }

  handle(input: Input): void {
    this.input.follow(input);
    this.play(() => this.game?.handle(input));
  }

  tick(): void {
    this.steps++;
    this.input.beginTick();
    this.play(() => this.game?.tick(STEP_MS));
    this.input.endTick();
  }

  /** A frame has random numbers of its own, so drawing more or less often changes nothing. */
  draw(draw = (g: Graphics): void => this.game?.draw(g)): void {
    const { chance, sketch } = this;
    const { random } = this.services;
    const state = random['state'];
    this.chance = new Random(new Random(this.seed ^ Math.imul(this.steps, 0x2c1b3c6d)).nextSeed());
    random['state'] = this.chance.nextSeed();
    try {
      this.run(() => sketch.drawFrame((g) => this.play(() => draw(g))));
    } finally {
      this.chance = chance;
      random['state'] = state;
    }
  }

  controls(): readonly Control[] {
    return this.run(() => this.game?.controls()) ?? [];
  }

  remove(): void {
    this.made?.remove();
  }

  /** Calls the game, and then the callbacks that have fallen due. */
  private play<Result>(work: () => Result): Result {
    const result = this.run(work);
    if (!this.agenda.isEmpty) this.run(() => this.agenda.runDue(this.elapsedMs));
    return result;
  }
}
