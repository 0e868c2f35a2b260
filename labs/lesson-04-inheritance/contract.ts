// All that the tests know about your game.
import type { Colour, Game, Point, Size } from '#framework';

export const CANVAS: Size = { width: 400, height: 400 };
export const THROW_MS = 700;
export const TIN_MS = 2000;

// The colours, by which the tests tell the targets apart.
export const PLATE = '#f4f1de';
export const KITE = '#06d6a0';
export const TIN = '#ffd166';

export interface Snapshot {
  readonly targets: readonly { readonly location: Point; readonly colour: Colour }[];
  readonly score: number;
}

export type StallGame = Game<Snapshot>;
