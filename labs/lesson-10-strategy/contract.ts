// All that the tests know about your game.
import type { Game, Point, Size } from '#framework';

export const CANVAS: Size = { width: 400, height: 400 };
export const SCARE_MS = 2000;

export const RED = '#ef476f';
export const GREEN = '#06d6a0';
export const PINK = '#f7aef8';
export const SCARED = '#4361ee';

/** How a test sets the scene. */
export interface Setup {
  readonly candle?: Point;
}

export interface Snapshot {
  readonly player: Point;
  readonly candle: Point;
  readonly ghosts: readonly { readonly location: Point; readonly colour: string }[];
  readonly score: number;
}

export type GhostGame = Game<Snapshot>;
