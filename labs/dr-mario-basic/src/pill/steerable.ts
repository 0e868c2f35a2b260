import type { Direction } from '../bottle/direction.ts';

/** What a player can do to a pill. */
export interface Steerable {
  /** Moves one cell if there is room, and returns whether there was. */
  move(direction: Direction): boolean;
  /** Makes a quarter turn if there is room, and returns whether there was. */
  turn(): boolean;
  hurry(on: boolean): void;
}
