import type { Position } from '#framework';
import type { Direction } from '../../contract.ts';
import { NOWHERE, type Bits, type Places } from './bits.ts';
import type { Move } from './move.ts';

/**
 * A row, a column or a diagonal as one mark sees it, with its holes left out. Each line has two
 * lanes, one for X and one for O. So a technique is written once for both marks, and a new X calls
 * for a fresh look at X lanes only.
 */
export class Lane {
  /** The same line, as the opposite mark sees it. */
  readonly opposite: Lane;
  /** This mark's lanes in the lines that this line must differ from. */
  rivals: readonly Lane[] = [];
  /** The places that hold this lane's mark. */
  marks = NOWHERE;
  /** How many more of this mark a row or a column needs. Below 0, it has too many. */
  lacks = 0;

  /** A lane that is given no opposite makes its own, with the next id. */
  constructor(
    readonly id: number,
    readonly direction: Direction,
    readonly bits: Bits,
    /** For each place, the move that puts this lane's mark there. */
    readonly moves: readonly Move[],
    opposite?: Lane,
  ) {
    this.lacks = Math.floor(moves.length / 2);
    moves.forEach((move, index) => move.joinLane(this, bits.only(index)));
    this.opposite = opposite ?? new Lane(id + 1, direction, bits, oppositesOf(moves), this);
  }

  get filled(): Places {
    return this.bits.either(this.marks, this.opposite.marks);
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

  add(place: Places): void {
    this.marks = this.bits.either(this.marks, place);
    this.lacks--;
  }

  remove(place: Places): void {
    this.marks = this.bits.without(this.marks, place);
    this.lacks++;
  }

  /** Could a row or a column hold one mark in these places, with no run and not too many? */
  allows(marks: Places): boolean {
    const { bits } = this;
    const between = bits.both(bits.after(marks), bits.before(marks));
    return !bits.overlap(marks, between) && bits.count(marks) <= this.moves.length / 2;
  }

  /** Does the line have its own mark in all of these places, and the opposite in all of those? */
  includes(own: Places, opposites: Places): boolean {
    return this.bits.within(own, this.marks) && this.bits.within(opposites, this.opposite.marks);
  }

  /** Is the other line finished, and could this one still end up the same? */
  mayCopy(other: Lane): boolean {
    return other.isFinished && other.includes(this.marks, this.opposite.marks);
  }

  /** The finished lines that this one must differ from, and doesn't yet. */
  twins(): Lane[] {
    return this.rivals.filter((rival) => this.mayCopy(rival));
  }

  /** The move that puts this lane's mark in the first of these places. */
  firstMove(places: Places): Move {
    const move = this.moves[this.bits.indexOfFirst(places)];
    if (move === undefined) throw new RangeError('An empty set has no first place.');
    return move;
  }

  movesAt(places: Places): Move[] {
    return this.moves.filter((_, index) => this.bits.overlap(places, this.bits.only(index)));
  }

  positionsOf(places: Places): Position[] {
    return this.movesAt(places).map((move) => move.position);
  }
}

function oppositesOf(moves: readonly Move[]): Move[] {
  return moves.map((move) => move.opposite);
}
