import { fromBase64 } from '@exodus/bytes/base64.js';
import type { Size } from '#framework';
import { host } from '#host';
import { checkSize } from '../../../framework/machinery/p5/limits.ts';
import { IDENTITY, multiply, type Drawing, type Layer } from './drawing.ts';
import { imageSizeOf } from './image-size.ts';
import {
  areaOf,
  boundsOf,
  clipped,
  encloses,
  grown,
  reachesFurther,
  type Box,
  type Mark,
} from './mark.ts';
import { readMark } from './read-mark.ts';
import { checkWork } from './work.ts';

/** An image that a frame shows: another canvas's marks, or a file at a `data:` address. */
export interface FrameImage {
  readonly size: Size;
  readonly marks?: readonly Mark[];
  readonly url?: string;
  /** The size of that file, if it is a smaller copy that is to be stretched. */
  readonly stored?: Size;
}

/** A game's own images, by what the guest calls each. */
export type ImageFiles = ReadonlyMap<
  string,
  { readonly url: string; readonly fingerprint: string }
>;

/** By a key that depends only on what the picture is. */
export type FrameImages = Readonly<Record<string, FrameImage>>;

/** What one `draw` left to be seen, from the bottom to the top. It is plain data. */
export interface Frame {
  readonly size: Size;
  readonly marks: readonly Mark[];
  readonly images?: FrameImages;
}

/** How far a rounded corner cuts into its rectangle, as a share of the radius: 1 - 1 / sqrt(2). */
const CORNER_CUT = 0.3;
/** Only so many rectangles count as covers, which keeps a huge frame from taking quadratic time. */
const MAX_COVERS = 500;
const MAX_DEPTH = 12;
/** Past this many marks, a sprite stays one image. */
const MAX_UNFOLDED = 20_000;

/**
 * Checks a drawing, and leaves out what is invisible, off the canvas, or wholly behind an opaque
 * rectangle. It throws a `Limit` for one that is too large to paint.
 */
export function frameOf(drawing: Drawing, files?: ImageFiles): Frame {
  const keys = new Map<unknown, string | undefined>();
  const pictures = new Map<string, FrameImage>();
  const sprites = new Set<string>();
  let unfolded = 0;

  function keyOf(id: unknown, depth: number): string | undefined {
    if (keys.has(id) || typeof id !== 'number' || depth > MAX_DEPTH) return keys.get(id);
    keys.set(id, undefined);
    const layer: Layer = Object(drawing.layers?.[id]);
    const size = sizeOf(layer);
    const { url } = layer;
    if (size.width * size.height === 0) return undefined;
    const file = typeof url === 'string' ? files?.get(url) : undefined;
    const content = typeof url === 'string' ? (file?.fingerprint ?? url) : marksOf(layer, depth);
    // Each image that p5 loads is such a copy, and painting a photo twice over takes long.
    const original = Array.isArray(content) && !layer.isSprite && copiedBy(content, size, pictures);
    if (original) return keys.set(id, original).get(id);
    const key = host.fingerprint(JSON.stringify([size, content]));
    if (typeof content !== 'string') pictures.set(key, { size, marks: content });
    else if (file || isPng(content, size)) pictures.set(key, { size, url: file?.url ?? content });
    else return undefined;
    if (layer.isSprite) sprites.add(key);
    keys.set(id, key);
    return key;
  }

  function marksOf(layer: Layer, depth: number): Mark[] {
    const operations: unknown[] = Array.isArray(layer.operations) ? layer.operations : [];
    const marks = operations.flatMap((operation) => {
      const mark = readMark(Object(operation), (id) => keyOf(id, depth + 1));
      const parts = mark?.image && sprites.has(mark.image) && pictures.get(mark.image)?.marks;
      if (!parts || mark.effects || parts.some(isPlacedAbsolutely)) return mark ?? [];
      return (unfolded += parts.length) > MAX_UNFOLDED ? mark : placed(parts, mark);
    });
    return visible(marks, sizeOf(layer));
  }

  const marks = marksOf(drawing, 0);
  const images = picturesIn(marks, (key) => pictures.get(key));
  const frame = { size: sizeOf(drawing), marks, ...(Object.keys(images).length > 0 && { images }) };
  checkWork(frame);
  return frame;
}

/** All the words in a frame, with those on the canvases that it shows. */
export function wordsIn({ marks, images = {} }: Frame): string[] {
  const all = [marks, ...Object.values(images).map((picture) => picture.marks ?? [])].flat();
  return all.flatMap(({ text }) => (text ? [text.words] : []));
}

/** The pictures that these marks show, and those that the pictures show in turn. */
function picturesIn(
  marks: readonly Mark[],
  find: (key: string) => FrameImage | undefined,
): FrameImages {
  const found: Record<string, FrameImage> = {};
  const visit = ({ image, effects }: Mark): void => {
    if (!image && !effects) return;
    const paints = [effects?.fillStyle, effects?.strokeStyle];
    for (const key of [image, ...paints.map((paint) => paint && 'image' in paint && paint.image)]) {
      const picture = key && !found[key] && find(key);
      if (picture) (found[key] = picture).marks?.forEach(visit);
    }
  };
  marks.forEach(visit);
  return found;
}

/** The key of a file, if these marks only fill a canvas of its size with it. */
function copiedBy(
  [mark, ...more]: readonly Mark[],
  { width, height }: Size,
  pictures: ReadonlyMap<string, FrameImage>,
): string | undefined {
  if (!mark?.image || more.length > 0 || mark.matrix) return undefined;
  const { size, url } = pictures.get(mark.image) ?? {};
  const isPlain = Object.keys(mark.effects ?? {}).every((name) => name.startsWith('line'));
  const whole = [0, 0, width, height];
  const isWhole = String(mark.values) === String([whole, whole]);
  const fits = size?.width === width && size.height === height;
  return url && isPlain && isWhole && fits ? mark.image : undefined;
}

function isPng(url: string, { width, height }: Size): boolean {
  const header = /^data:image\/png;base64,([A-Za-z\d+/]{64})/.exec(url)?.[1];
  const size = header === undefined ? undefined : imageSizeOf(fromBase64(header));
  return size?.type === 'png' && size.width === width && size.height === height;
}

function sizeOf({ width, height }: Layer): Size {
  const whole = (side: unknown): number => (typeof side === 'number' ? Math.floor(side) : 0);
  const size = { width: whole(width), height: whole(height) };
  checkSize(size.width, size.height);
  return size;
}

/** A sprite's marks, where it was stamped. */
function placed(parts: readonly Mark[], { values: [x = 0, y = 0], matrix }: Mark): Mark[] {
  const origin = multiply(matrix ?? IDENTITY, [1, 0, 0, 1, x, y]);
  return parts.map((part) => ({ ...part, matrix: multiply(origin, part.matrix ?? IDENTITY) }));
}

function isPlacedAbsolutely(mark: Mark): boolean {
  const { outline = [], effects } = mark;
  return (
    reachesFurther(mark) || !!effects?.clips || outline.some(([name]) => name === 'setTransform')
  );
}

function visible(all: readonly Mark[], size: Size): Mark[] {
  const covers: Box[] = [];
  const marks: Mark[] = [];
  for (const mark of all.toReversed()) {
    const bounds = boundsOf(mark);
    // A wide margin is left for a glow, so it is hidden only by a cover of the whole canvas.
    const box = clipped(reachesFurther(mark) ? grown(bounds, 1e4) : bounds, size);
    if (!(areaOf(box) > 0) || covers.some((cover) => encloses(cover, box))) continue;
    marks.push(mark);
    if (isCover(mark) && covers.length < MAX_COVERS) {
      const cut = CORNER_CUT * Math.max(0, ...mark.values.slice(4));
      covers.push(grown(boundsOf({ ...mark, weight: 0 }), -cut));
    }
  }
  return marks.toReversed();
}

function isCover({ shape, fill = '', matrix, effects = {} }: Mark): boolean {
  const upright = !matrix || (matrix[1] === 0 && matrix[2] === 0);
  const isPlain = Object.keys(effects).every((name) => /^(line|shadow|image|miter)/.test(name));
  // These are the ways in which p5 writes an opaque colour.
  return shape === 'rect' && upright && isPlain && /^(rgba\(.*,1\)|#\w{6})$/.test(fill);
}
