import { DEFAULT_EFFECTS, IDENTITY, type Matrix, type Segment } from './drawing.ts';
import { ASCENT, DESCENT, layOut, type Lettering } from './lettering.ts';

export type { Lettering, Matrix };

/** One thing on the canvas, with the style that was in force when it was drawn. */
export interface Mark {
  /**
   * What `values` hold:
   * - rect: left, top, width, height, then any corner radii
   * - ellipse: the centre's x and y, width, height, and for an arc its start and stop
   * - polygon (closed) and path (open): x and y of each corner, and of a curve's control points
   * - text: x, y, size
   * - image: left, top, width, height, then the same four for the part of the image that is shown
   */
  readonly shape: 'rect' | 'ellipse' | 'polygon' | 'path' | 'text' | 'image';
  readonly values: readonly number[];
  /** CSS colours. One that is missing is not painted. A gradient gives its first. */
  readonly fill?: string;
  readonly stroke?: string;
  readonly weight?: number;
  readonly matrix?: Matrix;
  readonly text?: Lettering;
  /** A key of the frame's `images`. */
  readonly image?: string;
  /** The exact path, where `values` don't say it all. */
  readonly outline?: readonly Segment[];
  readonly effects?: Effects;
}

export interface Effects extends Partial<typeof DEFAULT_EFFECTS> {
  readonly fillStyle?: Gradient | Pattern;
  readonly strokeStyle?: Gradient | Pattern;
  readonly lineDash?: readonly number[];
  readonly isEvenOdd?: boolean;
  readonly clips?: readonly { readonly outline: readonly Segment[]; readonly isEvenOdd: boolean }[];
}

export interface Gradient {
  readonly kind: 'createLinearGradient' | 'createRadialGradient' | 'createConicGradient';
  readonly values: readonly number[];
  readonly stops: readonly (readonly [offset: number, colour: string])[];
}

export interface Pattern {
  readonly image: string;
  readonly repeat: string;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** How far a smoothed edge reaches, on a canvas that is scaled down as far as any is. */
const SMOOTHED_PX = 4;

/** A box on the canvas that holds the whole mark, but not its shadow. For text it is a guess. */
export function boundsOf(mark: Mark): Box {
  const [a, b, c, d, dx, dy] = mark.matrix ?? IDENTITY;
  const { left, top, right, bottom } = grown(untransformed(mark), (mark.weight ?? 0) / 2);
  return {
    left: Math.min(a * left, a * right) + Math.min(c * top, c * bottom) + dx,
    right: Math.max(a * left, a * right) + Math.max(c * top, c * bottom) + dx,
    top: Math.min(b * left, b * right) + Math.min(d * top, d * bottom) + dy,
    bottom: Math.max(b * left, b * right) + Math.max(d * top, d * bottom) + dy,
  };
}

/** Can it change pixels beyond its own bounds? */
export function reachesFurther({ effects }: Mark): boolean {
  return !!(effects?.shadowColor ?? effects?.filter ?? effects?.globalCompositeOperation);
}

/** A box that is sure to hold every pixel that the mark changes. It may be far too large. */
export function reachOf(mark: Mark): Box {
  const { outline = [], text, values, weight = 0, effects } = mark;
  if (reachesFurther(mark) || outline.some(([name]) => /^(arcTo|setTransform)$/.test(name))) {
    return { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
  }
  const spike = weight * Math.max(2, effects?.miterLimit ?? DEFAULT_EFFECTS.miterLimit);
  const overhang = text ? Math.abs(values[2] ?? 0) : 0;
  return grown(boundsOf({ ...mark, weight: spike + overhang }), SMOOTHED_PX);
}

export function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

/** The part of a box that lies on a canvas. */
export function clipped(box: Box, { width, height }: { width: number; height: number }): Box {
  return {
    left: Math.max(box.left, 0),
    top: Math.max(box.top, 0),
    right: Math.min(box.right, width),
    bottom: Math.min(box.bottom, height),
  };
}

export function areaOf({ left, top, right, bottom }: Box): number {
  return Math.max(0, right - left) * Math.max(0, bottom - top);
}

export function encloses(outer: Box, inner: Box): boolean {
  return (
    outer.left <= inner.left &&
    outer.top <= inner.top &&
    outer.right >= inner.right &&
    outer.bottom >= inner.bottom
  );
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function untransformed({ shape, values, text }: Mark): Box {
  const [x = 0, y = 0, width = 0, height = 0] = values;
  if (text) {
    const [size, line] = [width, layOut(text, values)];
    const { left, baseline } = line;
    return around([left, baseline - ASCENT * size, left + line.width, baseline + DESCENT * size]);
  }
  if (shape === 'rect' || shape === 'image') return around([x, y, x + width, y + height]);
  if (shape === 'ellipse') {
    return around([x - width / 2, y - height / 2, x + width / 2, y + height / 2]);
  }
  return around(values);
}

/** Takes the x and y of each point. */
function around(points: readonly number[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (let at = 0; at < points.length; at += 2) {
    const [x, y] = [points[at] ?? 0, points[at + 1] ?? 0];
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}
