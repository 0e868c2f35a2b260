import type { Position } from '#framework';
import { Half } from '../../../dr-mario-basic/src/bottle/half.ts';
import type { Cell } from '../../contract.ts';

/** It matches nothing, and stays where it lands. Matching and gravity need no word about it. */
export class DeadHalf extends Half {
  override readonly canFall = false;

  override matches(): boolean {
    return false;
  }

  override describe(position: Position): Cell {
    return { ...super.describe(position), dead: true };
  }
}
