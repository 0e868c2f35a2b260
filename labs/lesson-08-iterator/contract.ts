// All that the tests know about your game.
import type { Game, Position, Size } from '#framework';

export const CANVAS: Size = { width: 400, height: 400 };
export const ROWS = 4;
export const COLUMNS = 5;
/** How long the light stays in a bulb. */
export const BULB_MS = 200;

/** How a test sets the scene. */
export interface Setup {
  readonly hits?: number;
}

export interface Snapshot {
  readonly light: Position;
  readonly target: Position;
  readonly hits: number;
}

export type BulbGame = Game<Snapshot>;
