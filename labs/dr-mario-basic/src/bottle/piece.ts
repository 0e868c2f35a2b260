import type { Position } from '#framework';
import type { Cell, PieceColour } from '../../contract.ts';
import type { Direction } from './direction.ts';

/** Whatever can fill a cell of the bottle. */
export abstract class Piece {
  abstract readonly kind: Cell['kind'];
  abstract readonly canFall: boolean;
  private joinedAt?: Direction;

  constructor(readonly colour: PieceColour) {}

  /** Where the other half of its pill is, for as long as it has one. */
  get partner(): Direction | undefined {
    return this.joinedAt;
  }

  join(partner: Direction): void {
    this.joinedAt = partner;
  }

  separate(): void {
    this.joinedAt = undefined;
  }

  matches(other: Piece): boolean {
    return this.colour === other.colour;
  }

  describe({ row, column }: Position): Cell {
    return { row, column, kind: this.kind, colour: this.colour };
  }
}

/** A piece, and where it is. */
export interface Placed {
  readonly piece: Piece;
  readonly position: Position;
}
