import type { Position } from '#framework';
import type { Bottle } from './bottle.ts';
import { DOWN, step, UP } from './direction.ts';
import type { Placed } from './piece.ts';

/** Moves all that has no support down by one row. Returns whether anything moved. */
export function dropOneRow(bottle: Bottle): boolean {
  let moved = false;
  for (const placed of bottle.pieces()) {
    const body = bodyOf(placed);
    // An upright pill stands on its lower half alone.
    const feet = placed.piece.partner === UP ? [placed.position] : body;
    const isLoose =
      feet.every((foot) => bottle.isFree(step(foot, DOWN))) &&
      body.every((position) => bottle.at(position)?.canFall);
    if (!isLoose) continue;
    for (const position of body) bottle.move(position, step(position, DOWN));
    moved = true;
  }
  return moved;
}

/** A whole pill falls as one piece. */
function bodyOf({ piece, position }: Placed): Position[] {
  return piece.partner ? [position, step(position, piece.partner)] : [position];
}
