import { Grid, type Position } from '#framework';
import { BLANK, type Attempt, type Board, type Entry, type Puzzle } from '../../contract.ts';
import { CellChange } from './cell-change.ts';
import { History } from './history.ts';

export function startAttempt(puzzle: Puzzle): Attempt {
  return new UndoableAttempt(puzzle.board);
}

/** The entries lie over the clues as a sheet of their own, so no move can harm a clue. */
export class UndoableAttempt implements Attempt {
  private readonly entries: Grid<Entry>;
  private readonly history = new History();

  constructor(private readonly clues: Board) {
    this.entries = new Grid(clues[0]?.length ?? 0, clues.length);
  }

  board(): Board {
    return this.clues.map((cells, row) =>
      cells.map((clue, column) => this.entries.get({ row, column }) ?? clue),
    );
  }

  enter(position: Position, entry: Entry): boolean {
    if (this.clues[position.row]?.[position.column] !== BLANK) return false;
    if ((this.entries.get(position) ?? BLANK) === entry) return false;
    this.history.perform(new CellChange(this.entries, position, entry));
    return true;
  }

  canUndo(): boolean {
    return this.history.canUndo;
  }

  undo(): boolean {
    return this.history.undo();
  }

  canRedo(): boolean {
    return this.history.canRedo;
  }

  redo(): boolean {
    return this.history.redo();
  }

  reset(): void {
    this.history.discard();
  }
}
