import type { Graphics, Sprite } from '#framework';
import { CANVAS } from '../../../dr-mario-basic/src/view/look.ts';
import type { PlayerNumber } from '../../contract.ts';

const STRIPE_PX = 60;
const WALLS: Record<PlayerNumber, Sprite> = { 1: wall('#171339'), 2: wall('#0a2630') };

/** A striped wall, in each player's own colour. */
export function drawBackdrop(g: Graphics, player: PlayerNumber = 1): void {
  g.stamp(WALLS[player], 0, 0);
}

function wall(ink: string): Sprite {
  const { width, height } = CANVAS;
  return {
    bounds: { x: 0, y: 0, width, height },
    draw(g) {
      g.noStroke();
      g.fill(ink);
      g.rect(0, 0, width, height);
      g.fill(255, 6);
      for (let top = 0; top < height; top += 2 * STRIPE_PX) g.rect(0, top, width, STRIPE_PX);
    },
  };
}
