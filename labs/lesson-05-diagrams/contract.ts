// All that the tests know about your game.
import type { Game, Point, Size } from '#framework';

export const CANVAS: Size = { width: 400, height: 400 };
export const GROUND_Y = 350;
export const PAD_CORNER: Point = { x: 240, y: GROUND_Y };
export const PAD_SIZE: Size = { width: 110, height: 12 };
/** How long a full tank lets the engine fire. */
export const FUEL_MS = 2500;

/** How a test sets the scene. */
export interface Setup {
  readonly start?: Point;
}

export type Outcome = 'flying' | 'landed' | 'crashed';

export interface Snapshot {
  readonly y: number;
  /** From 1, which is full, to 0. */
  readonly fuel: number;
  readonly outcome: Outcome;
}

export type LanderGame = Game<Snapshot>;
