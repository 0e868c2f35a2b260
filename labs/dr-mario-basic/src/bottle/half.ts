import { Piece } from './piece.ts';

/** Half of a pill. */
export class Half extends Piece {
  readonly kind = 'half';
  readonly canFall: boolean = true;
}
