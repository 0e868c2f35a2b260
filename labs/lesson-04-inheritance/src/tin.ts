import { Square, type Point } from '#framework';
import { TIN } from '../contract.ts';

const SIDE = 30;

export class Tin extends Square {
  constructor(corner: Point) {
    super(corner, SIDE, TIN);
  }
}
