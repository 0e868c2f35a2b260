// All that the tests know about your game.
import type { Game, Size } from '#framework';

export const CANVAS: Size = { width: 400, height: 400 };
export const BASKET_Y = 350;
/** In pixels a millisecond. */
export const FALL_SPEED = 0.25;

/** How a test sets the scene. */
export interface Setup {
  readonly starX?: number;
}

export interface Snapshot {
  readonly starY: number;
  readonly basketX: number;
  readonly basketWidth: number;
  readonly score: number;
}

export type StarGame = Game<Snapshot>;
