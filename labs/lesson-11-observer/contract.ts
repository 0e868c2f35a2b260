// All that the tests know about your game.
import type { Game, Point, Size } from '#framework';

export const CANVAS: Size = { width: 400, height: 400 };
export const KICKS_FOR_A_MEDAL = 5;

export type Mood = 'waiting' | 'cheering' | 'groaning';

export interface Snapshot {
  readonly ball: Point;
  /** In a row. */
  readonly kicks: number;
  readonly mood: Mood;
  readonly medals: number;
}

export type BallGame = Game<Snapshot>;
