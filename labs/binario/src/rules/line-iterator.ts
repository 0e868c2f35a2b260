import { BaseIterator, type Position } from '#framework';
import type { Board } from '../../contract.ts';

/** How far the next cell lies, down and to the right. */
export interface Stride {
  readonly rows: number;
  readonly columns: number;
}

/** Walks in a straight line to the edge of a board, over holes too. */
export class LineIterator extends BaseIterator<Position> {
  constructor(
    private readonly board: Board,
    private position: Position,
    private readonly stride: Stride,
  ) {
    super();
  }

  hasNext(): boolean {
    const { row, column } = this.position;
    const width = this.board[0]?.length ?? 0;
    return row < this.board.length && column >= 0 && column < width;
  }

  protected advance(): Position {
    const here = this.position;
    this.position = { row: here.row + this.stride.rows, column: here.column + this.stride.columns };
    return here;
  }
}
