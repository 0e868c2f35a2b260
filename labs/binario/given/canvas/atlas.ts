import type { Graphics } from '#framework';
import { SPRITE_UNITS, SPRITES, type SpriteName } from './sprites.ts';

const SHEET_PIXELS = 1024;
/** Keeps a sprite's neighbours from bleeding into it when it is drawn small. */
const GAP_PIXELS = 8;
/** After this much painting, the page gets a turn. */
const SLICE_MS = 4;

interface Place {
  readonly x: number;
  readonly y: number;
  readonly pixels: number;
}

/** All the sprites, on one sheet. */
export class Atlas {
  private constructor(
    private readonly sheet: ImageBitmap,
    private readonly places: ReadonlyMap<SpriteName, Place>,
  ) {}

  /** Paints the sheet in shelves, a slice at a time, so that the splash screen stays alive. */
  static async paint(): Promise<Atlas> {
    const canvas = document.createElement('canvas');
    canvas.width = SHEET_PIXELS;
    canvas.height = SHEET_PIXELS;
    const pen = canvas.getContext('2d');
    if (!pen) throw new Error('This browser has no canvas to draw on.');
    const places = new Map<SpriteName, Place>();
    let [x, y, nextShelf, restAtMs] = [0, 0, 0, 0];
    for (const sprite of SPRITES) {
      if (performance.now() >= restAtMs) {
        await new Promise((resolve) => setTimeout(resolve));
        restAtMs = performance.now() + SLICE_MS;
      }
      const { name, pixels } = sprite;
      if (x + pixels > SHEET_PIXELS) [x, y] = [0, nextShelf];
      pen.setTransform(pixels / SPRITE_UNITS, 0, 0, pixels / SPRITE_UNITS, x, y);
      sprite.paint(pen);
      places.set(name, { x, y, pixels });
      x += pixels + GAP_PIXELS;
      nextShelf = Math.max(nextShelf, y + pixels + GAP_PIXELS);
    }
    return new Atlas(await createImageBitmap(canvas), places);
  }

  /** Draws a sprite about its centre. */
  draw(g: Graphics, name: SpriteName, x: number, y: number, side: number): void {
    const from = this.places.get(name);
    if (!from) return;
    const { pixels } = from;
    g.drawingContext.drawImage(
      this.sheet,
      from.x,
      from.y,
      pixels,
      pixels,
      x - side / 2,
      y - side / 2,
      side,
      side,
    );
  }
}
