import type { Board, Mark, Puzzle } from '../../contract.ts';
import { layOut } from './lay-out.ts';
import type { Line } from './line.ts';
import type { Move, SheetCell } from './sheet-cell.ts';

/** A puzzle to work on in pencil: the latest moves can be rubbed out again. */
export class Worksheet {
  /** Row by row. */
  readonly cells: readonly SheetCell[];
  readonly lines: readonly Line[];
  private readonly made: SheetCell[] = [];
  /** How many of the moves that are made a solver has heard of. */
  private followedUp = 0;

  constructor(private readonly puzzle: Puzzle) {
    const { cells, lines } = layOut(puzzle);
    this.cells = cells;
    this.lines = lines;
    for (const cell of cells) {
      const mark = puzzle.board[cell.position.row]?.[cell.position.column];
      if (mark === 'X' || mark === 'O') this.write(cell, mark);
    }
  }

  get moveCount(): number {
    return this.made.length;
  }

  get isFull(): boolean {
    return this.made.length === this.cells.length;
  }

  write(cell: SheetCell, mark: Mark): void {
    this.made.push(cell);
    cell.write(mark);
  }

  movesSince(moveCount: number): Move[] {
    return this.made.slice(moveCount).map((cell) => ({ cell, mark: cell.mark }));
  }

  /** Takes back the latest moves, until this many are left. */
  rewindTo(moveCount: number): void {
    while (this.made.length > moveCount) this.made.pop()?.erase();
    this.followedUp = Math.min(this.followedUp, moveCount);
  }

  /** The cell of the oldest move that no solver has followed up. Each is handed out once. */
  nextNewCell(): SheetCell | undefined {
    return this.followedUp < this.made.length ? this.made[this.followedUp++] : undefined;
  }

  /** For a solver with more techniques, which may see more in the same moves. */
  makeAllMovesNew(): void {
    this.followedUp = 0;
  }

  /** The board that the sheet began with, and these moves on it. */
  boardWith(moves: readonly Move[]): Board {
    const board = this.puzzle.board.map((row) => row.slice());
    for (const { cell, mark } of moves) {
      const row = board[cell.position.row];
      if (row) row[cell.position.column] = mark;
    }
    return board;
  }
}
