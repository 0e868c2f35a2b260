import type { Position } from '#framework';
import type { Mark } from '../../contract.ts';
import type { Places } from './bits.ts';
import type { Line } from './line.ts';

/** A mark for a cell: a clue, a guess or a part of a solution. */
export interface Move {
  readonly cell: SheetCell;
  readonly mark: Mark;
}

/** A line through a cell, and the cell's place in it. */
export interface Crossing {
  readonly line: Line;
  readonly place: Places;
}

/** A cell of a worksheet. It keeps the lines through it up to date. */
export class SheetCell {
  isBlank = true;
  /** The latest mark that was written here. */
  mark: Mark = 'X';

  constructor(
    /** Counted row by row. */
    readonly index: number,
    readonly position: Position,
    readonly row: Crossing,
    readonly column: Crossing,
    readonly diagonals: readonly Crossing[],
  ) {}

  write(mark: Mark): void {
    this.isBlank = false;
    this.mark = mark;
    this.row.line.write(this.row.place, mark);
    this.column.line.write(this.column.place, mark);
    for (const { line, place } of this.diagonals) line.write(place, mark);
  }

  erase(): void {
    this.isBlank = true;
    this.row.line.erase(this.row.place);
    this.column.line.erase(this.column.place);
    for (const { line, place } of this.diagonals) line.erase(place);
  }
}
