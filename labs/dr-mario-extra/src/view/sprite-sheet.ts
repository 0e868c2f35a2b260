import type { Graphics, Sprite } from '#framework';
import { CELL_PX } from '../../../dr-mario-basic/src/view/look.ts';

/** A dancing virus leans a little out of its cell. */
const REACH_PX = CELL_PX / 2 + 2;

/** Keeps a sprite for each look of a piece. Two full bottles are too many shapes to draw afresh. */
export class SpriteSheet {
  private readonly sprites = new Map<string, Sprite>();

  /** `draw` draws one cell about the origin, and must draw the same for the same `look`. */
  get(look: string, scale: number, draw: (g: Graphics) => void): Sprite {
    const key = scale === 1 ? look : `${look} ${scale}`;
    let sprite = this.sprites.get(key);
    if (!sprite) this.sprites.set(key, (sprite = spriteOf(draw, scale)));
    return sprite;
  }
}

function spriteOf(draw: (g: Graphics) => void, scale: number): Sprite {
  const reach = Math.ceil(REACH_PX * scale);
  return {
    bounds: { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach },
    draw(g) {
      g.scale(scale);
      g.noStroke();
      draw(g);
    },
  };
}
