import type { Graphics, Point } from '#framework';
import { COLOURS } from '../../../dr-mario-basic/contract.ts';
import {
  DOWN,
  LEFT,
  RIGHT,
  UP,
  type Direction,
} from '../../../dr-mario-basic/src/bottle/direction.ts';
import type { Piece } from '../../../dr-mario-basic/src/bottle/piece.ts';
import { drawEmblem } from '../../../dr-mario-basic/src/view/emblem.ts';
import { CELL_PX, PIECE_INK } from '../../../dr-mario-basic/src/view/look.ts';
import { DeadHalf } from '../rules/dead-half.ts';

/** A piece, and where on the canvas its middle is. */
export interface Spot extends Point {
  readonly piece: Piece;
}

const DEAD_INK = { body: '#8b90a8', shade: '#3a3e55' };
const RADIUS_PX = CELL_PX / 2 - 1.5;
/** How far a half reaches towards its partner, which leaves a hair for the seam. */
const REACH_PX = 1;

/** Draws halves, round on every side but the one where their partner is. */
export function drawCapsules(g: Graphics, spots: readonly Spot[]): void {
  if (spots.length === 0) return;
  const dead = spots.filter(({ piece }) => piece instanceof DeadHalf);
  drawInInk(g, dead, DEAD_INK, ({ x, y }) => g.rect(x - 7, y - 1, 14, 4));
  for (const colour of COLOURS) {
    const living = spots.filter((spot) => spot.piece.colour === colour && !dead.includes(spot));
    drawInInk(g, living, PIECE_INK[colour], (spot) => drawEmblem(g, colour, spot));
  }
  g.fill(255, 150);
  for (const { x, y } of spots) g.ellipse(x - 3, y - 9, 9, 3.5);
}

export function drawOutline(g: Graphics, { x, y, piece: { partner } }: Spot): void {
  const reach = (side: Direction): number => RADIUS_PX + (partner === side ? REACH_PX : 0);
  const corner = (a: Direction, b: Direction): number =>
    partner === a || partner === b ? 0 : RADIUS_PX;
  g.rect(
    x - reach(LEFT),
    y - reach(UP),
    reach(LEFT) + reach(RIGHT),
    reach(UP) + reach(DOWN),
    corner(UP, LEFT),
    corner(UP, RIGHT),
    corner(DOWN, RIGHT),
    corner(DOWN, LEFT),
  );
}

function drawInInk(
  g: Graphics,
  spots: readonly Spot[],
  ink: typeof DEAD_INK,
  drawMark: (spot: Spot) => void,
): void {
  if (spots.length === 0) return;
  g.fill(ink.body);
  for (const spot of spots) drawOutline(g, spot);
  g.fill(ink.shade);
  for (const spot of spots) drawMark(spot);
}
