import type p5 from 'p5';
import type { Graphics, Sprite } from '../game/graphics.ts';

/** Adds `stamp` to a p5 sketch. It has p5 draw each sprite once, and keeps the pixels. */
export function withStamp(sketch: p5): Graphics {
  const bitmaps = new WeakMap<Sprite, ImageBitmap>();
  let easel: p5.Graphics | undefined;

  function bitmapOf(sprite: Sprite): ImageBitmap {
    const { x, y, width, height } = sprite.bounds;
    if (!easel) {
      easel = sketch.createGraphics(width, height);
      easel.elt.remove();
    }
    if (easel.width !== width || easel.height !== height) easel.resizeCanvas(width, height, true);
    easel.clear();
    easel.push();
    easel.translate(-x, -y);
    sprite.draw(withStamp(easel));
    easel.pop();

    const copy = new OffscreenCanvas(easel.elt.width, easel.elt.height);
    copy.getContext('2d')?.drawImage(easel.elt, 0, 0);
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
