import type { Position } from '#framework';
import type { Board, Breach, Cell, Entry, Puzzle } from '../../contract.ts';

/** Cells to draw the player's eye to. All others are dimmed. */
export interface Spotlight {
  readonly target: Position;
  readonly because: readonly Position[];
  /** Cells that are outlined with dashes. */
  readonly run?: readonly Position[];
}

/** All that the canvas needs of a puzzle, on whichever screen it is played. */
export interface Playable {
  readonly clues: Puzzle;
  /** A new object after each change. */
  readonly board: Board;
  readonly breaches: readonly Breach[];
  readonly spotlight: Spotlight | undefined;
  enter(position: Position, entry: Entry): void;
  /** Changes a cell from blank to X, to O, and back to blank. */
  cycle(position: Position): void;
}

export function cellAt(board: Board, { row, column }: Position): Cell | undefined {
  return board[row]?.[column];
}

export function isSamePlace(a: Position, b: Position | undefined): boolean {
  return a.row === b?.row && a.column === b.column;
}
