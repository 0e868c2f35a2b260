import { createRequire } from 'node:module';
import type * as Skia from '@napi-rs/canvas';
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
const MAX_DECODED = 100;
const NO_PIXELS = { left: 0, top: 0, width: 0, height: 0, data: new Uint8ClampedArray() };

/** Loaded when it is first needed, and with no fonts: no pixel may depend on those. */
export function skia(): typeof Skia {
  process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
  return createRequire(import.meta.url)('@napi-rs/canvas');
}

/** The file must have passed `imageSizeOf` and the limit on sizes. */
export function decodeImage(bytes: Uint8Array): Skia.Image | undefined {
  const image = new (skia().Image)();
  image.onerror = () => {};
  try {
    image.src = Buffer.from(bytes);
  } catch {
    return undefined;
  }
  return image.complete && image.width > 0 ? image : undefined;
}

/** Paints frames with no browser, the same on any machine. */
class NodePainter extends Painter {
  private readonly decoded = new Map<string, Skia.Image | undefined>();
  /** Native memory is freed only between tests, so canvases are used again. */
  private readonly contexts: Skia.SKRSContext2D[] = [];
  private contextsInUse = 0;

  /** Paints only what `part` takes, which must lie on the canvas. */
  read(frame: Frame, scale = 1, part?: Box): Pixels {
    const { size } = frame;
    const box = part ?? { left: 0, top: 0, right: size.width, bottom: size.height };
    if (part && !(areaOf(part) > 0)) return NO_PIXELS;
    const [left, top] = [Math.floor(box.left * scale), Math.floor(box.top * scale)];
    const width = Math.max(1, Math.ceil(box.right * scale) - left);
    const height = Math.max(1, Math.ceil(box.bottom * scale) - top);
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
    context.putImageData(new (skia().ImageData)(data, width, height) as never, 0, 0);
    return context.canvas.toDataURL('image/png');
  }

  protected createContext(width: number, height: number): CanvasRenderingContext2D {
    const at = this.contextsInUse++;
    const context = (this.contexts[at] ??= skia().createCanvas(width, height).getContext('2d'));
    const { canvas } = context;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    context.reset();
    return context as never;
  }

  protected decode(key: string, url: string): CanvasImageSource | undefined {
    if (!this.decoded.has(key)) {
      if (this.decoded.size >= MAX_DECODED) this.decoded.clear();
      this.decoded.set(key, decodeImage(Buffer.from(url.slice(url.indexOf(',') + 1), 'base64')));
    }
    return this.decoded.get(key) as never;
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

function meets(a: Box, b: Box): boolean {
  return a.left <= b.right && a.right >= b.left && a.top <= b.bottom && a.bottom >= b.top;
}

const EMOJI_COLOURS = [
  [1, '#ddd'],
  [0, '#444'],
] as const;

export const nodePainter = new NodePainter();
