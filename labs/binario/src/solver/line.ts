import type { Position } from '#framework';
import type { Direction, Mark } from '../../contract.ts';
import { NOWHERE, type Bits, type Places } from './bits.ts';
import type { SheetCell } from './sheet-cell.ts';

/** A row, a column or a diagonal of a worksheet, with its holes left out. */
export class Line {
  readonly cells: SheetCell[] = [];
  /** The lines that this one must differ from. */
  rivals: readonly Line[] = [];
  private xs = NOWHERE;
  private os = NOWHERE;

  constructor(
    readonly index: number,
    readonly direction: Direction,
    readonly bits: Bits,
  ) {}

  get filled(): Places {
    return this.bits.either(this.xs, this.os);
  }

  get blanks(): Places {
    return this.bits.outside(this.filled);
  }

  get blankCount(): number {
    return this.bits.count(this.blanks);
  }

  get isFinished(): boolean {
    return this.filled === this.bits.all;
  }

  placesOf(mark: Mark): Places {
    return mark === 'X' ? this.xs : this.os;
  }

  placesWithout(mark: Mark): Places {
    return this.bits.outside(this.placesOf(mark));
  }

  /** How many more of a mark a row or a column needs. Below 0, it has too many. */
  lacks(mark: Mark): number {
    return Math.floor(this.cells.length / 2) - this.bits.count(this.placesOf(mark));
  }

  write(place: Places, mark: Mark): void {
    if (mark === 'X') this.xs = this.bits.either(this.xs, place);
    else this.os = this.bits.either(this.os, place);
  }

  erase(place: Places): void {
    this.xs = this.bits.without(this.xs, place);
    this.os = this.bits.without(this.os, place);
  }

  /** Could a row or a column hold one mark in these places, with no run and not too many? */
  allows(marks: Places): boolean {
    const { bits, cells } = this;
    return bits.middlesOfThree(marks) === NOWHERE && bits.count(marks) <= cells.length / 2;
  }

  /** Does the line have X in all of these places, and O in all of those? */
  includes(xs: Places, os: Places): boolean {
    return this.bits.within(xs, this.xs) && this.bits.within(os, this.os);
  }

  /** Is the other line finished, and could this one still end up the same? */
  mayCopy(other: Line): boolean {
    return other.isFinished && other.includes(this.xs, this.os);
  }

  /** The finished lines that this one must differ from, and doesn't yet. */
  twins(): Line[] {
    return this.rivals.filter((rival) => this.mayCopy(rival));
  }

  firstCell(places: Places): SheetCell {
    const cell = this.cells[this.bits.indexOfFirst(places)];
    if (cell === undefined) throw new RangeError('An empty set has no first place.');
    return cell;
  }

  cellsAt(places: Places): SheetCell[] {
    return this.cells.filter((_, index) => this.bits.overlap(places, this.bits.only(index)));
  }

  positionsOf(places: Places): Position[] {
    return this.cellsAt(places).map((cell) => cell.position);
  }
}
