import type { Bottle } from './bottle.ts';
import { RIGHT, offset, UP, type Direction } from './direction.ts';
import type { Placed } from './piece.ts';

/** Pieces of one colour in an unbroken line, from the lowest or leftmost. */
export type Run = readonly Placed[];

const DIRECTIONS = [UP, RIGHT];

/** Every run in a column or a row that has at least this length. Each is as long as it can be. */
export function runsIn(bottle: Bottle, minLength: number): Run[] {
  const runs: Run[] = [];
  for (const first of bottle.pieces()) {
    for (const direction of DIRECTIONS) {
      // Most pieces begin no run, and one look at where it would have to reach shows that.
      if (!following(bottle, first, direction, minLength - 1)) continue;
      const continuesARun = following(bottle, first, direction, -1) !== undefined;
      if (!continuesARun) runs.push(runFrom(bottle, first, direction));
    }
  }
  return runs.filter((run) => run.length >= minLength);
}

function runFrom(bottle: Bottle, first: Placed, direction: Direction): Run {
  const next = following(bottle, first, direction, 1);
  return next ? [first, ...runFrom(bottle, next, direction)] : [first];
}

/** The piece so many cells on, if it matches. */
function following(
  bottle: Bottle,
  from: Placed,
  direction: Direction,
  cells: number,
): Placed | undefined {
  const position = offset(from.position, direction, cells);
  const piece = bottle.at(position);
  return piece?.matches(from.piece) && from.piece.matches(piece) ? { piece, position } : undefined;
}
