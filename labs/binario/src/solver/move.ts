import type { Position } from '#framework';
import type { Mark } from '../../contract.ts';
import type { Places } from './bits.ts';
import type { Lane } from './lane.ts';

/** A lane through a cell, and the cell's place in it. Those of one move form a linked list. */
export interface Crossing {
  readonly lane: Lane;
  readonly place: Places;
  readonly next: Crossing | undefined;
}

/** Putting one mark in one cell. Each cell has two moves, and at most one of them is made. */
export class Move {
  readonly opposite: Move;
  crossings: Crossing | undefined = undefined;
  isMade = false;

  /** `new Move(cell, position)` makes the X move, which makes its own opposite. */
  constructor(
    /** The cell's number, counted row by row. */
    readonly cell: number,
    readonly position: Position,
    readonly mark: Mark = 'X',
    opposite?: Move,
  ) {
    this.opposite = opposite ?? new Move(cell, position, 'O', this);
  }

  /** Is the cell still blank? */
  get isOpen(): boolean {
    return !this.isMade && !this.opposite.isMade;
  }

  joinLane(lane: Lane, place: Places): void {
    this.crossings = { lane, place, next: this.crossings };
  }

  make(): void {
    this.isMade = true;
    for (let at = this.crossings; at !== undefined; at = at.next) at.lane.add(at.place);
  }

  takeBack(): void {
    this.isMade = false;
    for (let at = this.crossings; at !== undefined; at = at.next) at.lane.remove(at.place);
  }
}
