// All that the tests know about your game.
import type { Game, Point, Size } from '#framework';

export const CANVAS: Size = { width: 400, height: 400 };
export const LAMPS: readonly Point[] = [
  { x: 36, y: 250 },
  { x: 364, y: 250 },
];
export const PANES: readonly Point[] = [
  { x: 120, y: 235 },
  { x: 200, y: 175 },
  { x: 280, y: 250 },
];
export const CAMPFIRE: Point = { x: 235, y: 358 };

export interface Snapshot {
  /** How many lights are out. */
  readonly dark: number;
  readonly wins: number;
}

export type TownGame = Game<Snapshot>;
