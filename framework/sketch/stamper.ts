import type p5 from 'p5';
import type { Graphics, Sprite } from '../game/graphics.ts';

/** Where sprites of one size are drawn, and copied from. */
interface Easel {
  readonly graphics: Graphics & p5.Graphics;
  readonly copy: OffscreenCanvas;
}

/** Adds `stamp` to a p5 sketch. It has p5 draw each sprite once, and keeps the pixels. */
export function withStamp<Sketch extends p5>(sketch: Sketch): Graphics & Sketch {
  const bitmaps = new WeakMap<Sprite, ImageBitmap>();
  const easels = new Map<string, Easel>();

  function easelFor(width: number, height: number): Easel {
    const size = `${width} ${height}`;
    let easel = easels.get(size);
    if (!easel) {
      const graphics = withStamp(sketch.createGraphics(width, height));
      graphics.elt.remove();
      easel = { graphics, copy: new OffscreenCanvas(graphics.elt.width, graphics.elt.height) };
      easels.set(size, easel);
    }
    return easel;
  }

  function bitmapOf(sprite: Sprite): ImageBitmap {
    const { x, y, width, height } = sprite.bounds;
    const { graphics, copy } = easelFor(width, height);
    graphics.clear();
    graphics.push();
    graphics.translate(-x, -y);
    sprite.draw(graphics);
    graphics.pop();

    copy.getContext('2d')?.drawImage(graphics.elt, 0, 0);
    const bitmap = copy.transferToImageBitmap();
    bitmaps.set(sprite, bitmap);
    return bitmap;
  }

  return Object.assign(sketch, {
    stamp(sprite: Sprite, x: number, y: number): void {
      const { bounds } = sprite;
      const bitmap = bitmaps.get(sprite) ?? bitmapOf(sprite);
      const context: CanvasRenderingContext2D = sketch.drawingContext;
      context.drawImage(bitmap, x + bounds.x, y + bounds.y, bounds.width, bounds.height);
    },
  });
}
