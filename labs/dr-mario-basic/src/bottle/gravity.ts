import type { Position } from '#framework';
import type { Bottle } from './bottle.ts';
import { DOWN, offset, UP } from './direction.ts';
import type { Piece, Placed } from './piece.ts';

/** Moves all that has no support down by one row. Returns the pieces that moved. */
export function dropOneRow(bottle: Bottle): Piece[] {
  const moved: Piece[] = [];
  for (const placed of bottle.pieces()) {
    const body = bodyOf(placed);
    // An upright pill stands on its lower half alone.
    const feet = placed.piece.partner === UP ? [placed.position] : body;
    const isLoose =
      feet.every((foot) => bottle.isFree(offset(foot, DOWN))) &&
      body.every((position) => bottle.at(position)?.canFall);
    if (!isLoose) continue;
    moved.push(...body.flatMap((position) => bottle.at(position) ?? []));
    for (const position of body) bottle.move(position, offset(position, DOWN));
  }
  return moved;
}

export function dropAllTheWay(bottle: Bottle): void {
  if (dropOneRow(bottle).length > 0) dropAllTheWay(bottle);
}

/** A whole pill falls as one piece. */
function bodyOf({ piece, position }: Placed): Position[] {
  return piece.partner ? [position, offset(position, piece.partner)] : [position];
}
