import type { Graphics } from '#framework';
import { CANVAS } from '../../../dr-mario-basic/src/view/look.ts';
import type { PlayerNumber } from '../../contract.ts';

const WALL_INK: Record<PlayerNumber, string> = { 1: '#171339', 2: '#0a2630' };
const STRIPE_PX = 60;

/** A striped wall, in each player's own colour. */
export function drawBackdrop(g: Graphics, player: PlayerNumber = 1): void {
  const { width, height } = CANVAS;
  g.noStroke();
  g.fill(WALL_INK[player]);
  g.rect(0, 0, width, height);
  g.fill(255, 6);
  for (let top = 0; top < height; top += 2 * STRIPE_PX) g.rect(0, top, width, STRIPE_PX);
}
