// All that the rubric knows about your game. The grader uses its own copy of this file.
import type { Game, Point, Size } from '#framework';

export const CANVAS: Size = { width: 500, height: 500 };
export const ROUNDS = 5;
export const CIRCLES_PER_ROUND = 10;
/** The time from one circle to the next in round one. */
export const FIRST_INTERVAL_MS = 500;
export const MIN_RADIUS = 20;
export const MAX_RADIUS = 70;

/** The ids of the label, the progress bar and, if you want one, a button that starts the game. */
export const CONTROLS = { points: 'points', progress: 'progress', start: 'start' } as const;

/** The rubric presses no key. These won't scroll the page, if you want to use them. */
export const KEYS = {
  start: 'Enter',
  pause: 'KeyP',
  older: 'ArrowLeft',
  newer: 'ArrowRight',
  pop: 'Space',
} as const;

/** A circle as plain data: its centre and its radius. */
export interface Disc extends Point {
  readonly radius: number;
}

/** How a test sets the scene. */
export interface Setup {
  /** The first circles to appear, in order. Random ones follow when these run out. */
  readonly circles?: readonly Disc[];
}

export interface Snapshot {
  /** The circles on the canvas, from the oldest to the newest. */
  readonly circles: readonly Disc[];
  /** From 1 to 5. */
  readonly round: number;
  readonly points: number;
  /** True once round five has been scored. */
  readonly over: boolean;
}

/** What `createGame(services, setup)` in src/index.ts returns. */
export type NoverlapGame = Game<Snapshot>;
