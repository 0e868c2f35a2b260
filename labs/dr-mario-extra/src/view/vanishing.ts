import type { Graphics } from '#framework';
import type { Piece } from '../../../dr-mario-basic/src/bottle/piece.ts';
import { CELL_PX, INK, PIECE_INK } from '../../../dr-mario-basic/src/view/look.ts';
import { drawOutline } from './capsule.ts';

/** A piece that has turned white. `beat` swells a virus, or shrinks it. */
export function drawVanishing(g: Graphics, { kind, colour, partner }: Piece, beat: number): void {
  g.fill(255);
  g.stroke(PIECE_INK[colour].body);
  g.strokeWeight(3);
  if (kind === 'half') drawOutline(g, partner);
  else drawDazedFace(g, beat);
}

function drawDazedFace(g: Graphics, beat: number): void {
  g.circle(0, 0, CELL_PX - 2 + 2 * beat);
  g.stroke(INK.deep);
  g.strokeWeight(2);
  for (const eye of [-5, 5]) {
    for (const slant of [-2.5, 2.5]) g.line(eye - 2.5, -3 - slant, eye + 2.5, -3 + slant);
  }
  g.circle(0, 6, 5);
}
