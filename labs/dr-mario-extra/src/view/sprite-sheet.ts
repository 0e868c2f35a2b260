import type { Graphics, Point, Sprite } from '#framework';

type Draw = (g: Graphics) => void;

/** Keeps a sprite for each look of something. Two full bottles are too many shapes to draw afresh. */
export class SpriteSheet {
  private readonly sprites = new Map<string | number, Sprite>();

  constructor(private readonly bounds: Sprite['bounds']) {}

  /** `draw` must draw the same for the same `look`. It begins with no stroke. */
  get(look: string | number, draw: Draw, scale = 1): Sprite {
    const key = scale === 1 ? look : `${look} ${scale}`;
    let sprite = this.sprites.get(key);
    if (!sprite) this.sprites.set(key, (sprite = this.spriteOf(draw, scale)));
    return sprite;
  }

  stamp(g: Graphics, look: string, draw: Draw, { x, y }: Point = { x: 0, y: 0 }): void {
    g.stamp(this.get(look, draw), x, y);
  }

  private spriteOf(draw: Draw, scale: number): Sprite {
    const { x, y, width, height } = this.bounds;
    const scaled = (pixels: number): number => Math.round(pixels * scale);
    return {
      bounds: { x: scaled(x), y: scaled(y), width: scaled(width), height: scaled(height) },
      draw(g) {
        g.scale(scale);
        g.noStroke();
        draw(g);
      },
    };
  }
}
