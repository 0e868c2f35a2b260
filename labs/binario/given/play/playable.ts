import type { Position } from '#framework';
import {
  HOLE,
  type Board,
  type Breach,
  type Cell,
  type Entry,
  type Mark,
  type Puzzle,
} from '../../contract.ts';

/** Cells to draw the player's eye to. All others are dimmed. */
export interface Spotlight {
  readonly target: Position;
  readonly because: readonly Position[];
  /** Cells that are outlined with dashes. */
  readonly run?: readonly Position[];
  /** Its words name rows and columns, so the board shows their numbers. */
  readonly isNumbered?: boolean;
}

/** Marks that the player is only trying out, by `keyOf` their cells. */
export type PencilMarks = ReadonlyMap<string, Mark>;

/** All that the canvas needs of a puzzle, on whichever screen it is played. */
export interface Playable {
  readonly clues: Puzzle;
  /** A new object after each change. */
  readonly board: Board;
  readonly pencilMarks: PencilMarks;
  readonly breaches: readonly Breach[];
  readonly spotlight: Spotlight | undefined;
  enter(position: Position, entry: Entry): void;
  /** Changes a cell from blank to X, to O, and back to blank. */
  cycle(position: Position): void;
}

export function cellAt(board: Board, { row, column }: Position): Cell | undefined {
  return board[row]?.[column];
}

export function hasHoles(board: Board): boolean {
  return board.some((row) => row.includes(HOLE));
}

export function keyOf({ row, column }: Position): string {
  return `${row},${column}`;
}

export function isSamePlace(a: Position, b: Position | undefined): boolean {
  return a.row === b?.row && a.column === b.column;
}
