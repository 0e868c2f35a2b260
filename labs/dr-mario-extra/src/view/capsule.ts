import type { Graphics } from '#framework';
import type { PieceColour } from '../../../dr-mario-basic/contract.ts';
import {
  DOWN,
  LEFT,
  RIGHT,
  UP,
  type Direction,
} from '../../../dr-mario-basic/src/bottle/direction.ts';
import { drawEmblem } from '../../../dr-mario-basic/src/view/emblem.ts';
import { CELL_PX, PIECE_INK } from '../../../dr-mario-basic/src/view/look.ts';

export type CapsuleInk = PieceColour | 'dead';

const INKS = { ...PIECE_INK, dead: { body: '#8b90a8', shade: '#3a3e55' } };
const RADIUS_PX = CELL_PX / 2 - 1.5;
/** How far a half reaches towards its partner, which leaves a hair for the seam. */
const REACH_PX = 1;

/** Draws half of a pill about the origin. A dead one is grey, with a bar for its emblem. */
export function drawCapsule(g: Graphics, ink: CapsuleInk, partner?: Direction): void {
  g.fill(INKS[ink].body);
  drawOutline(g, partner);
  g.fill(INKS[ink].shade);
  if (ink === 'dead') g.rect(-7, -1, 14, 4);
  else drawEmblem(g, ink);
  g.fill(255, 150);
  g.ellipse(-3, -9, 9, 3.5);
}

export function drawGhost(g: Graphics, partner?: Direction): void {
  g.noFill();
  g.stroke(255, 70);
  g.strokeWeight(2);
  drawOutline(g, partner);
}

/** A half is round on every side but the one where its partner is. */
export function drawOutline(g: Graphics, partner?: Direction): void {
  const reach = (side: Direction): number => RADIUS_PX + (partner === side ? REACH_PX : 0);
  const corner = (a: Direction, b: Direction): number =>
    partner === a || partner === b ? 0 : RADIUS_PX;
  g.rect(
    -reach(LEFT),
    -reach(UP),
    reach(LEFT) + reach(RIGHT),
    reach(UP) + reach(DOWN),
    corner(UP, LEFT),
    corner(UP, RIGHT),
    corner(DOWN, RIGHT),
    corner(DOWN, LEFT),
  );
}
