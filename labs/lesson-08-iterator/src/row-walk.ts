import { BaseIterator, type Position } from '#framework';
import { COLUMNS, ROWS } from '../contract.ts';

/** Each row from left to right, as one reads. */
export class RowWalk extends BaseIterator<Position> {
  private count = 0;

  hasNext(): boolean {
    return this.count < ROWS * COLUMNS;
  }

  protected advance(): Position {
    const bulb = { row: Math.floor(this.count / COLUMNS), column: this.count % COLUMNS };
    this.count += 1;
    return bulb;
  }
}
