import type { Graphics, Point } from '#framework';
import type { PieceColour } from '../../contract.ts';

/** Each colour has a shape of its own, for eyes that mix the colours up. */
export function drawEmblem(g: Graphics, colour: PieceColour, { x, y }: Point): void {
  if (colour === 'red') g.triangle(x - 6, y + 5, x + 6, y + 5, x, y - 6);
  if (colour === 'yellow') g.circle(x, y, 11);
  if (colour === 'blue') g.square(x - 5, y - 5, 10);
}
