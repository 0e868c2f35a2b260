import { BaseIterator, type Position } from '#framework';
import { HOLE, type Board, type Cell } from '../../contract.ts';

export interface PlacedCell extends Position {
  readonly cell: Cell;
}

/** Walks a board in reading order, and skips its holes. */
export class CellIterator extends BaseIterator<PlacedCell> {
  private readonly cells: readonly Cell[];
  private readonly width: number;
  private index = 0;

  constructor(board: Board) {
    super();
    this.cells = board.flat();
    this.width = this.cells.length / board.length;
  }

  hasNext(): boolean {
    while (this.cells[this.index] === HOLE) this.index++;
    return this.index < this.cells.length;
  }

  protected advance(): PlacedCell {
    const index = this.index++;
    return {
      row: Math.floor(index / this.width),
      column: index % this.width,
      cell: this.cells[index] ?? HOLE,
    };
  }
}
