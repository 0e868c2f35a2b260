import { Rectangle } from '#framework';
import { PAD_CORNER, PAD_SIZE } from '../contract.ts';

export class Pad extends Rectangle {
  constructor() {
    super(PAD_CORNER, PAD_SIZE, '#06d6a0');
  }
}
