import type { Graphics } from '#framework';
import type { PieceColour } from '../../contract.ts';

/** Each colour has a shape of its own, for eyes that mix the colours up. */
export function drawEmblem(g: Graphics, colour: PieceColour): void {
  if (colour === 'red') g.triangle(-6, 5, 6, 5, 0, -6);
  if (colour === 'yellow') g.circle(0, 0, 11);
  if (colour === 'blue') g.square(-5, -5, 10);
}
