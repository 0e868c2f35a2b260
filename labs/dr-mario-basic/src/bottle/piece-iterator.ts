import { BaseIterator, type Grid } from '#framework';
import type { Piece, Placed } from './piece.ts';

/**
 * Walks the pieces from the bottom row up, and each row from the left. In that order, whatever a
 * piece rests on has had its turn to fall before the piece itself is asked.
 */
export class PieceIterator extends BaseIterator<Placed> {
  private readonly cursor: { row: number; column: number };

  constructor(private readonly grid: Grid<Piece>) {
    super();
    this.cursor = { row: grid.rows - 1, column: 0 };
  }

  hasNext(): boolean {
    const { cursor, grid } = this;
    for (; cursor.row >= 0; cursor.row--, cursor.column = 0) {
      for (; cursor.column < grid.columns; cursor.column++) {
        if (grid.get(cursor)) return true;
      }
    }
    return false;
  }

  protected advance(): Placed {
    const position = { ...this.cursor };
    this.cursor.column++;
    // hasNext() has left the cursor on a piece.
    return { position, piece: this.grid.get(position) as Piece };
  }
}
