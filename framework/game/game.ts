import type { Drawable } from '../shapes/drawable.ts';
import type { Size } from '../shapes/point.ts';
import type { Control } from './control.ts';
import type { Input } from './input.ts';
import type { Services } from './services.ts';

/** Time passes in steps of this length, in the browser and in the grader alike. */
export const STEP_MS = 1000 / 60;

/**
 * A game is a plain object that takes input and time, and draws itself. It touches no page, clock
 * or global randomness, so the same code runs in a sketch, in a test and in the grader.
 */
export interface Game<Snapshot = unknown> extends Drawable {
  /** The canvas, in pixels. The page scales it to fit the screen. */
  readonly size: Size;

  handle(input: Input): void;

  /** Lets `ms` milliseconds pass. */
  tick(ms: number): void;

  /** The buttons, labels and so on to show beside the canvas right now. */
  controls(): readonly Control[];

  /** The game's situation as plain data, for the rubric. */
  snapshot(): Snapshot;
}

/** Lets a game run while it is being written: a method that it doesn't have yet does nothing. */
export function completed(game: Partial<Game>): Game {
  game.handle ??= () => {};
  game.tick ??= () => {};
  game.draw ??= () => {};
  game.controls ??= () => [];
  return game as Game;
}

/** What a lab's `src/index.ts` exports as `createGame`. Tests pass a setup to skip ahead. */
export type CreateGame<Setup, Snapshot> = (services: Services, setup?: Setup) => Game<Snapshot>;
