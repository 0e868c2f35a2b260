// All that the tests know about your game.
import type { Button, Game, Size } from '#framework';

export const CANVAS: Size = { width: 400, height: 400 };

/** The tower's sections, from the ground up. */
export const PLAN = [
  { width: 130, storeys: 2 },
  { width: 100, storeys: 1 },
  { width: 70, storeys: 3 },
];

export const AGAIN: Button = { kind: 'button', id: 'again', label: 'Play again' };

export interface Snapshot {
  /** 'swinging', 'falling' or 'over'. */
  readonly phase: string;
  /** The width of each floor of the tower, from the ground up. */
  readonly floors: readonly number[];
}

export type CraneGame = Game<Snapshot>;
