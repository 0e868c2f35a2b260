import type p5 from 'p5';
import type { Graphics, Sprite } from '../../game/graphics.ts';

/** Where sprites of one size are drawn, and copied from. */
interface Surface {
  readonly graphics: Graphics & p5.Graphics;
  readonly copy: OffscreenCanvas;
}

const bitmaps = new WeakMap<Sprite, ImageBitmap>();
/** By size. One that is in use is taken out, since a sprite may stamp another. */
const spareSurfaces = new Map<string, Surface>();

/** Has p5 draw each sprite once, and keeps the pixels. */
export function stamp(g: Graphics, sprite: Sprite, x: number, y: number): void {
  const { bounds } = sprite;
  const bitmap = bitmaps.get(sprite) ?? bitmapOf(g, sprite);
  const context: CanvasRenderingContext2D = g.drawingContext;
  context.drawImage(bitmap, x + bounds.x, y + bounds.y, bounds.width, bounds.height);
}

function bitmapOf(g: Graphics, sprite: Sprite): ImageBitmap {
  const { x, y, width, height } = sprite.bounds;
  const size = `${width} ${height}`;
  const { graphics, copy } = spareSurfaces.get(size) ?? createSurface(g, width, height);
  spareSurfaces.delete(size);
  graphics.clear();
  graphics.push();
  graphics.translate(-x, -y);
  sprite.draw(graphics);
  graphics.pop();

  copy.getContext('2d')?.drawImage(graphics.elt, 0, 0);
  const bitmap = copy.transferToImageBitmap();
  bitmaps.set(sprite, bitmap);
  spareSurfaces.set(size, { graphics, copy });
  return bitmap;
}

function createSurface(g: Graphics, width: number, height: number): Surface {
  const graphics = g.createGraphics(width, height);
  return { graphics, copy: new OffscreenCanvas(graphics.elt.width, graphics.elt.height) };
}
