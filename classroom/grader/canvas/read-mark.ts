// Turns what the guest says it drew into marks that are safe to hand to native code.
import * as z from 'zod/mini';
import { MAX_PATH_POINTS, tooManyPoints } from '../../../framework/machinery/p5/limits.ts';
import { IDENTITY, multiply, SEGMENTS, type Matrix, type Segment } from './drawing.ts';
import { readFont } from './lettering.ts';
import type { Effects, Gradient, Mark, Pattern } from './mark.ts';

/** What lies further off than this is left out, as is what lies at no place. */
const FARTHEST = 1e7;
const MAX_WORDS_LENGTH = 10_000;
const TWO_PI = 2 * Math.PI;

/** A canvas ignores a setting that makes no sense. */
const lenient = <Type extends z.ZodMiniType>(type: Type): z.ZodMiniCatch<z.ZodMiniOptional<Type>> =>
  z.catch(z.optional(type), undefined);
const from = (least: number, most: number): z.ZodMiniNumber =>
  z.number().check(z.gte(least), z.lte(most));
const COORDINATE = from(-FARTHEST, FARTHEST);
const COLOUR_TEXT = /^[\w\s#(),.%/+-]{1,100}$/;
const COLOUR = z.string().check(z.regex(COLOUR_TEXT));
const FILTERS =
  /^(?:(?:blur|brightness|contrast|grayscale|hue-rotate|invert|opacity|saturate|sepia)\(\d{0,3}(?:\.\d{1,20})?(?:px|%|deg)?\) ?){1,4}$/;
const BLENDS = `source-in source-out source-atop destination-over destination-in destination-out
  destination-atop lighter copy xor multiply screen overlay darken lighten color-dodge color-burn
  hard-light soft-light difference exclusion hue saturation color luminosity`.split(/\s+/);

const EFFECTS = z.object({
  globalAlpha: lenient(from(0, 1)),
  globalCompositeOperation: lenient(z.enum(BLENDS)),
  filter: lenient(z.string().check(z.regex(FILTERS))),
  imageSmoothingEnabled: lenient(z.boolean()),
  lineCap: lenient(z.enum(['butt', 'square'])),
  lineJoin: lenient(z.enum(['bevel', 'round'])),
  lineDash: lenient(z.array(from(0, FARTHEST)).check(z.maxLength(32))),
  lineDashOffset: lenient(COORDINATE),
  miterLimit: lenient(from(1, 1000)),
  shadowBlur: lenient(from(0, 1000)),
  shadowColor: lenient(COLOUR),
  shadowOffsetX: lenient(from(-1e4, 1e4)),
  shadowOffsetY: lenient(from(-1e4, 1e4)),
  isEvenOdd: lenient(z.boolean()),
  clips: lenient(z.array(z.object({ outline: z.unknown(), isEvenOdd: z.boolean() }))),
});

const GRADIENT_VALUES = {
  createLinearGradient: 4,
  createRadialGradient: 6,
  createConicGradient: 3,
};
const GRADIENT = z.object({
  kind: z.enum(['createLinearGradient', 'createRadialGradient', 'createConicGradient']),
  values: z.array(COORDINATE),
  stops: z.array(z.tuple([from(0, 1), COLOUR])).check(z.minLength(1), z.maxLength(256)),
});
const PATTERN = z.object({
  image: z.number(),
  repeat: z.enum(['repeat', 'repeat-x', 'repeat-y', 'no-repeat']),
});

/** Gives the key under which a layer's picture is kept. */
type KeyOf = (id: unknown) => string | undefined;

/** Gives nothing for an operation that paints nothing. */
export function readMark(operation: Record<string, unknown>, keyOf: KeyOf): Mark | undefined {
  const matrix = operation.matrix
    ? (numbersIn(operation.matrix, 0, 6) as unknown as Matrix)
    : undefined;
  if (operation.matrix && !matrix) return undefined;
  const form = formOf(operation, matrix ?? IDENTITY, keyOf);
  const [fill, fillStyle] = readPaint(operation.fill, keyOf);
  const [stroke, strokeStyle] = readPaint(operation.stroke, keyOf);
  const [weight = 0] = numbersIn([operation.weight], 0, 1) ?? [];
  // For `strokeWeight(0)`, p5 sets a ten-thousandth of a pixel.
  const isStroked = stroke !== undefined && weight > 0.0001;
  const effects = readEffects(operation.effects, { fillStyle, strokeStyle });
  if (!form || !(fill || isStroked || form.image) || effects?.globalAlpha === 0) return undefined;
  return {
    ...form,
    ...(fill && { fill }),
    ...(isStroked && { stroke, weight }),
    ...(matrix && { matrix }),
    ...(effects && { effects }),
  };
}

/** So many numbers of a list, or nothing unless all are usable. A canvas also takes '12' for 12. */
function numbersIn(list: unknown, start: number, count: number): number[] | undefined {
  if (!Array.isArray(list)) return undefined;
  const numbers: number[] = [];
  for (let at = start; at < start + count; at++) {
    const value: unknown = typeof list[at] === 'string' ? Number(list[at]) : list[at];
    if (typeof value !== 'number' || !(Math.abs(value) <= FARTHEST)) return undefined;
    numbers.push(value);
  }
  return numbers;
}

function readPaint(paint: unknown, keyOf: KeyOf): [colour?: string, style?: Gradient | Pattern] {
  if (paint === undefined) return [];
  if (typeof paint === 'string') {
    const isInvisible = /^transparent$|^rgba\((?:[^,]*,){3} ?0\)$/.test(paint);
    return isInvisible || !COLOUR_TEXT.test(paint) ? [] : [paint];
  }
  const { data: gradient } = z.safeParse(GRADIENT, paint);
  if (gradient && gradient.values.length === GRADIENT_VALUES[gradient.kind]) {
    const [, , inner = 0, , , outer = 0] = gradient.values;
    const isValid = gradient.kind !== 'createRadialGradient' || Math.min(inner, outer) >= 0;
    return isValid ? [gradient.stops[0]?.[1], gradient] : [];
  }
  const { data: pattern } = z.safeParse(PATTERN, paint);
  const image = pattern && keyOf(pattern.image);
  return pattern && image ? ['grey', { image, repeat: pattern.repeat }] : [];
}

function readEffects(given: unknown, paints: Effects): Effects | undefined {
  if (!given && !paints.fillStyle && !paints.strokeStyle) return undefined;
  const { clips, ...settings } = z.safeParse(EFFECTS, given).data ?? {};
  const entries = Object.entries({
    ...settings,
    ...paints,
    clips: clips?.map(({ outline, isEvenOdd }) => ({ outline: readOutline(outline), isEvenOdd })),
  }).filter(([, value]) => value !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function readOutline(given: unknown): Segment[] {
  if (!Array.isArray(given)) return [];
  if (given.length > MAX_PATH_POINTS + 1) tooManyPoints();
  const outline: Segment[] = [];
  for (const segment of given) {
    const method: keyof typeof SEGMENTS = segment?.[0];
    const values = Object.hasOwn(SEGMENTS, method) && numbersIn(segment, 1, SEGMENTS[method]);
    if (values && Math.min(...radiiOf(method, values)) >= 0) outline.push([method, ...values]);
  }
  return outline;
}

function radiiOf(method: string, values: number[]): number[] {
  if (method === 'ellipse') return values.slice(2, 4);
  return method === 'roundRect' || method === 'arcTo' ? values.slice(4) : [];
}

function formOf(
  { outline, text, image }: Record<string, unknown>,
  matrix: Matrix,
  keyOf: KeyOf,
): Mark | undefined {
  if (Array.isArray(image)) {
    const [boxes, key] = [numbersIn(image, 1, 8), keyOf(image[0])];
    if (!boxes || !key) return undefined;
    return { shape: 'image', values: [...boxes.slice(4), ...boxes.slice(0, 4)], image: key };
  }
  if (!Array.isArray(text)) return shapeOf(readOutline(outline), matrix);
  const [words = '', , , css = '', align = '', baseline = ''] = text.map((part) =>
    typeof part === 'string' ? part.slice(0, MAX_WORDS_LENGTH) : '',
  );
  const { size, style, font } = readFont(css);
  const values = numbersIn([text[1], text[2], size], 0, 3);
  if (!values || words.trim() === '') return undefined;
  return { shape: 'text', values, text: { words, font, style, align, baseline } };
}

/** Knows p5's plain shapes by the paths that it makes for them. */
function shapeOf(outline: Segment[], matrix: Matrix): Mark | undefined {
  const [first, ...rest] = outline;
  if (!first) return undefined;
  const [method, ...values] = first;
  if (rest.length === 0 && (method === 'rect' || method === 'roundRect')) {
    return { shape: 'rect', values };
  }
  const isClosed = outline.at(-1)?.[0] === 'closePath';
  const others = rest.filter(([name]) => name !== 'closePath');

  const [x = 0, y = 0, rx = 0, ry = 0, turn, start = 0, stop = 0, isBackwards] = values;
  const isSlice = others.every(([name, toX, toY]) => name === 'lineTo' && toX === x && toY === y);
  if (method === 'ellipse' && turn === 0 && isSlice) {
    const box = [x, y, 2 * rx, 2 * ry];
    return others.length === 0 && !isBackwards && stop - start >= TWO_PI
      ? { shape: 'ellipse', values: box }
      : { shape: 'ellipse', values: [...box, start, stop], outline };
  }
  const isStraight =
    method === 'moveTo' &&
    others.every(([name]) => name === 'lineTo') &&
    rest.slice(0, others.length).every(([name]) => name === 'lineTo');
  const corners = cornersOf(outline, matrix);
  return { shape: isClosed ? 'polygon' : 'path', values: corners, ...(!isStraight && { outline }) };
}

/** Points that the path stays within, in the terms of this transform. */
function cornersOf(outline: readonly Segment[], [a, b, c, d, dx, dy]: Matrix): number[] {
  const area = a * d - b * c;
  const [left, top] = [(c * dy - d * dx) / area, (b * dx - a * dy) / area];
  const inverse: Matrix = [d / area, -b / area, -c / area, a / area, left, top];
  const corners: number[] = [];
  let [p, q, r, s, tx, ty] = IDENTITY;
  for (const [method, ...values] of outline) {
    const [x = 0, y = 0, w = 0, h = 0] = values;
    const radius = Math.max(w, h);
    let points = method === 'arcTo' ? values.slice(0, 4) : values;
    if (method === 'setTransform') {
      [p, q, r, s, tx, ty] = multiply(inverse, values as unknown as Matrix);
      continue;
    }
    if (method === 'ellipse') points = boxCorners(x - radius, y - radius, 2 * radius, 2 * radius);
    if (method === 'rect' || method === 'roundRect') points = boxCorners(x, y, w, h);
    for (let at = 0; at < points.length; at += 2) {
      const [px = 0, py = 0] = [points[at], points[at + 1]];
      corners.push(p * px + r * py + tx, q * px + s * py + ty);
    }
  }
  return corners;
}

function boxCorners(x: number, y: number, width: number, height: number): number[] {
  return [x, y, x + width, y, x + width, y + height, x, y + height];
}
