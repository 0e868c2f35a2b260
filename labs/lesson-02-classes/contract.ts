// All that the tests know about your game.
import type { Game, Size } from '#framework';

export const CANVAS: Size = { width: 400, height: 400 };
export const LEAK_MS = 1000;

/** How a test sets the scene. */
export interface Setup {
  /** The most air that each balloon holds, in place of a random amount. */
  readonly limit?: number;
}

export interface Snapshot {
  readonly air: number;
  readonly popped: boolean;
  readonly score: number;
}

export type BalloonGame = Game<Snapshot>;
