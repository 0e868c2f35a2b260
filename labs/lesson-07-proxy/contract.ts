// All that the tests know about your game.
import type { Game, Size } from '#framework';

export const CANVAS: Size = { width: 400, height: 400 };
/** Each plane begins at this height, and climbs or dives a lane at a time. */
export const MIDDLE_Y = 200;
export const LANE_HEIGHT = 60;
export const HOOP_X = 350;
/** The time between two planes. */
export const GAP_MS = 700;

export interface Snapshot {
  /** Between planes there is none. */
  readonly planeY?: number;
  readonly hoopY: number;
  readonly score: number;
}

export type PlaneGame = Game<Snapshot>;
