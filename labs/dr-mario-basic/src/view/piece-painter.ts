import type { Graphics, Point } from '#framework';
import type { PieceColour } from '../../contract.ts';
import type { Piece } from '../bottle/piece.ts';
import { drawEmblem } from './emblem.ts';
import { CELL_PX, INK, PIECE_INK } from './look.ts';

const EYE_X = 5;

/** Draws pieces one cell wide. */
export class PiecePainter {
  paint(g: Graphics, piece: Piece, centre: Point, scale = 1): void {
    g.push();
    g.translate(centre.x, centre.y);
    if (scale !== 1) g.scale(scale);
    g.noStroke();
    if (piece.kind === 'virus') this.paintVirus(g, piece);
    else this.paintHalf(g, piece);
    g.pop();
  }

  /** What a matched piece looks like just before it goes. */
  paintVanishing(g: Graphics, piece: Piece, centre: Point): void {
    g.noFill();
    g.stroke(PIECE_INK[piece.colour].body);
    g.strokeWeight(3);
    g.circle(centre.x, centre.y, CELL_PX - 8);
  }

  protected paintHalf(g: Graphics, half: Piece): void {
    // A half reaches out to the edge of its cell on the side where its partner is.
    const { columns = 0, rows = 0 } = half.partner ?? {};
    const side = CELL_PX - 4;
    g.fill(PIECE_INK[half.colour].body);
    g.rectMode(g.CENTER);
    g.rect(columns, rows, side + 2 * Math.abs(columns), side + 2 * Math.abs(rows));
    g.rectMode(g.CORNER);
    g.fill(PIECE_INK[half.colour].shade);
    drawEmblem(g, half.colour);
  }

  protected paintVirus(g: Graphics, virus: Piece): void {
    this.paintBody(g, virus.colour);
    g.fill('white');
    for (const x of [-EYE_X, EYE_X]) g.circle(x, -1, 8);
    g.fill(INK.deep);
    for (const x of [-EYE_X, EYE_X]) g.circle(x * 0.85, 0, 4);
    g.arc(0, 9.5, 11, 9, Math.PI, 2 * Math.PI);
  }

  /** Red has horns, yellow has feelers, and blue has feet. */
  private paintBody(g: Graphics, colour: PieceColour): void {
    g.fill(PIECE_INK[colour].body);
    for (const side of [-1, 1]) {
      if (colour === 'red') g.triangle(side * 12, -14, side * 2, -8, side * 12, 0);
      if (colour === 'yellow') g.circle(side * 8, -11, 7);
      if (colour === 'blue') g.ellipse(side * 9, 11.5, 10, 6);
    }
    if (colour === 'blue') g.rect(-12, -11, 24, 23, 7);
    else g.ellipse(0, 2, 26, 24);
  }
}
