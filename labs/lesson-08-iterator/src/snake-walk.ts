import { BaseIterator, type Position } from '#framework';
import { COLUMNS } from '../contract.ts';
import { RowWalk } from './row-walk.ts';

/** Row by row, with every other one backwards. */
export class SnakeWalk extends BaseIterator<Position> {
  private readonly rows = new RowWalk();

  hasNext(): boolean {
    return this.rows.hasNext();
  }

  protected advance(): Position {
    const { row, column } = this.rows.next();
    return { row, column: row % 2 === 0 ? column : COLUMNS - 1 - column };
  }
}
