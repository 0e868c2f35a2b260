import { host } from '#host';
import type { Frame } from './frame.ts';
import { layOut, widthOf } from './lettering.ts';
import { areaOf, reachesFurther, reachOf, type Box, type Mark } from './mark.ts';
import { Painter } from './painter.ts';

/** Red, green, blue and opacity, row by row, of a part of a canvas. */
export interface Pixels {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

const EMOJI = /\p{Emoji_Presentation}|\uFE0F/u;
/** All of one game's images fit. */
const MAX_DECODED = { count: 300, pixels: 36e6 };
const NO_PIXELS = { left: 0, top: 0, width: 0, height: 0, data: new Uint8ClampedArray() };

/** Paints frames with no page, the same on any machine. */
class PixelPainter extends Painter {
  /** How often it was asked for pixels that this host can't truly give. */
  refusals = 0;
  private readonly decoded = new Map<string, ReturnType<typeof host.canvas.decode>>();
  private decodedPixels = 0;
  /** Native memory is freed only between tests, so canvases are used again. */
  private readonly contexts: CanvasRenderingContext2D[] = [];
  private contextsInUse = 0;

  /** Paints only what `part` takes, which must lie on the canvas. */
  read(frame: Frame, scale = 1, part?: Box): Pixels {
    const { size } = frame;
    const box = part ?? { left: 0, top: 0, right: size.width, bottom: size.height };
    if (part && !(areaOf(part) > 0)) return NO_PIXELS;
    const [left, top] = [Math.floor(box.left * scale), Math.floor(box.top * scale)];
    const width = Math.max(1, Math.ceil(box.right * scale) - left);
    const height = Math.max(1, Math.ceil(box.bottom * scale) - top);
    const { count, pixels } = MAX_DECODED;
    if (this.decoded.size > count || this.decodedPixels > pixels) this.forgetImages();
    this.contextsInUse = 0;
    const context = this.createContext(
      Math.max(1, Math.ceil(size.width * scale)),
      Math.max(1, Math.ceil(size.height * scale)),
    );
    context.rect(left, top, width, height);
    context.clip();
    const marks = frame.marks.filter((mark) => meets(reachOf(mark), box));
    this.paint(context, { ...frame, marks }, scale);
    return { left, top, width, height, data: context.getImageData(left, top, width, height).data };
  }

  /** Gives a PNG's `data:` address. */
  encode(data: Uint8ClampedArray, width: number): string {
    const height = data.length / 4 / width;
    this.contextsInUse = 0;
    const context = this.createContext(width, height);
    putPixels(context, data);
    return host.canvas.encode(context);
  }

  /** Frees the images that it has decoded. */
  forgetImages(): void {
    for (const image of this.decoded.values()) if (image) host.canvas.release(image);
    this.decoded.clear();
    this.decodedPixels = 0;
  }

  protected createContext(width: number, height: number): CanvasRenderingContext2D {
    if (host.canvas.falsifiesPixels?.()) {
      this.refusals++;
      throw new Error("This browser alters a canvas's pixels, for privacy, so they can't be read.");
    }
    const at = this.contextsInUse++;
    const context = (this.contexts[at] ??= host.canvas.createContext(width, height));
    const { canvas } = context;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    context.reset();
    return context;
  }

  protected decode(key: string, url: string): CanvasImageSource | undefined {
    if (!this.decoded.has(key)) {
      const image = host.canvas.decode(url);
      this.decodedPixels += image ? image.width * image.height : 0;
      this.decoded.set(key, image);
    }
    // Skia finds some damage only later, and then throws for the image. A page just draws nothing.
    const image = this.decoded.get(key);
    return image?.width ? image : undefined;
  }

  /** Fonts differ between machines, so each character is a pattern of 4 x 4 blocks of its own. */
  protected write(context: CanvasRenderingContext2D, mark: Mark): void {
    const { text, values, fill } = mark;
    if (!text) return;
    const [, , size = 0] = values;
    const ink = fill ? context.fillStyle : context.strokeStyle;
    const { left: start, baseline } = layOut(text, values);
    const blocks = new Map<typeof ink, [number, number, number, number][]>();
    const paint = (): void => {
      for (const [colour, boxes] of blocks) {
        context.beginPath();
        for (const box of boxes) context.rect(...box);
        context.fillStyle = colour;
        context.fill();
      }
      blocks.clear();
    };
    let left = start;
    for (const letter of text.words.match(/.(?:\uFE0F|\u200D.)*/gsu) ?? []) {
      const advance = widthOf(letter, size, text.style, text.font);
      const isEmoji = EMOJI.test(letter);
      const [across, down] = [0.21 * advance, size * (isEmoji ? 0.25 : 0.18)];
      const top = baseline - 0.35 * size - 2 * down;
      const bits = Math.imul(letter.codePointAt(0) ?? 0, 40_503);
      // An emoji has colours of its own, whatever the fill.
      for (const [isSet, colour] of isEmoji ? EMOJI_COLOURS : [[1, ink] as const]) {
        const boxes = blocks.get(colour) ?? [];
        blocks.set(colour, boxes);
        for (let block = 0; block < 16 && letter.trim(); block++) {
          if (((bits >> block) & 1) !== isSet) continue;
          boxes.push([
            left + ((block % 4) + 0.4) * across,
            top + (block >> 2) * down,
            across,
            down,
          ]);
        }
      }
      // A filter, shadow or blend is worked out for each fill, so it gets the whole text in one.
      if (!reachesFurther(mark)) paint();
      left += advance;
    }
    paint();
  }
}

/** Fills a whole canvas. */
export function putPixels(context: CanvasRenderingContext2D, data: Uint8ClampedArray): void {
  const image = context.createImageData(context.canvas.width, context.canvas.height);
  image.data.set(data);
  context.putImageData(image, 0, 0);
}

function meets(a: Box, b: Box): boolean {
  return a.left <= b.right && a.right >= b.left && a.top <= b.bottom && a.bottom >= b.top;
}

const EMOJI_COLOURS = [
  [1, '#ddd'],
  [0, '#444'],
] as const;

export const pixelPainter = new PixelPainter();
