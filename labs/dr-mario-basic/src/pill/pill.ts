import type { Position } from '#framework';
import { SPAWN_COLUMN } from '../../contract.ts';
import type { Bottle } from '../bottle/bottle.ts';
import { DOWN, LEFT, RIGHT, offset, UP, type Direction } from '../bottle/direction.ts';
import type { Piece, Placed } from '../bottle/piece.ts';
import type { Steerable } from './steerable.ts';

/** The lower or left half, and then the other. */
export type Halves = readonly [Piece, Piece];

/** The falling pill. It is no part of the bottle until it settles. */
export class Pill implements Steerable {
  /** Where the first half is. The second is above it or to its right. */
  private anchor: Position = { row: 0, column: SPAWN_COLUMN };
  private upright = false;
  private hurrying = false;

  constructor(
    private readonly bottle: Bottle,
    private halves: Halves,
  ) {}

  get hurried(): boolean {
    return this.hurrying;
  }

  get placed(): readonly Placed[] {
    return [
      { piece: this.halves[0], position: this.anchor },
      { piece: this.halves[1], position: offset(this.anchor, this.upright ? UP : RIGHT) },
    ];
  }

  move(direction: Direction): boolean {
    return this.tryAt(offset(this.anchor, direction), this.upright);
  }

  turn(): boolean {
    const { anchor, halves } = this;
    if (this.upright) {
      if (!this.tryAt(anchor, false) && !this.tryAt(offset(anchor, LEFT), false)) return false;
      // The upper half tips over to the left, so four turns bring the pill back as it was.
      this.halves = joined(halves[1], halves[0], false);
    } else {
      // There is no row above the top one, so there the pill stands up into the row below.
      if (!this.tryAt(anchor.row === 0 ? offset(anchor, DOWN) : anchor, true)) return false;
      this.halves = joined(halves[0], halves[1], true);
    }
    return true;
  }

  hurry(on: boolean): void {
    this.hurrying = on;
  }

  settle(): void {
    for (const { position, piece } of this.placed) this.bottle.put(position, piece);
  }

  private tryAt(anchor: Position, upright: boolean): boolean {
    const other = offset(anchor, upright ? UP : RIGHT);
    if (!this.bottle.isFree(anchor) || !this.bottle.isFree(other)) return false;
    this.anchor = anchor;
    this.upright = upright;
    return true;
  }
}

/** Tells two halves where to find each other. */
export function joined(first: Piece, second: Piece, upright: boolean): Halves {
  first.join(upright ? UP : RIGHT);
  second.join(upright ? DOWN : LEFT);
  return [first, second];
}
