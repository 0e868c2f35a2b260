import { Piece } from './piece.ts';

export class Virus extends Piece {
  readonly kind = 'virus';
  readonly canFall: boolean = false;
}
