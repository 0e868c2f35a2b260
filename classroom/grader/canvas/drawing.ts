// What a game drew, as it leaves the guest. Nothing in it is trusted until frame.ts has checked it.

/** An affine transform, in the order of the canvas's own `setTransform`. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, x: number, y: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export function multiply([a, b, c, d, x, y]: Matrix, [p, q, r, s, dx, dy]: Matrix): Matrix {
  const [left, top] = [a * dx + c * dy + x, b * dx + d * dy + y];
  return [a * p + c * q, b * p + d * q, a * r + c * s, b * r + d * s, left, top];
}

/** How many numbers each of the canvas's path methods takes here. */
export const SEGMENTS = {
  moveTo: 2,
  lineTo: 2,
  quadraticCurveTo: 4,
  bezierCurveTo: 6,
  arcTo: 5,
  ellipse: 8,
  rect: 4,
  roundRect: 8,
  closePath: 0,
  setTransform: 6,
} as const;

export type Segment = readonly [method: keyof typeof SEGMENTS, ...values: number[]];

/** The settings of a canvas that a mark notes only where they differ from these. */
export const DEFAULT_EFFECTS = {
  globalAlpha: 1,
  globalCompositeOperation: 'source-over',
  filter: 'none',
  imageSmoothingEnabled: true,
  lineCap: 'round',
  lineJoin: 'miter',
  lineDashOffset: 0,
  miterLimit: 10,
  shadowBlur: 0,
  shadowColor: 'rgba(0, 0, 0, 0)',
  shadowOffsetX: 0,
  shadowOffsetY: 0,
};

/** One use of a canvas's `fill`, `stroke`, `fillText` or `drawImage`. */
export interface Operation {
  outline?: readonly Segment[];
  text?: readonly [words: string, x: number, y: number, font: string, align: string, base: string];
  /** The id of a layer, the box to take from it, and the box to put that in. */
  image?: readonly [id: number, ...boxes: number[]];
  /** A CSS colour, a gradient or a pattern. */
  fill?: unknown;
  stroke?: unknown;
  weight?: number;
  matrix?: Matrix;
  effects?: Readonly<Record<string, unknown>>;
}

/** A canvas at one moment: what was drawn on it, or the address of its pixels. */
export interface Layer {
  readonly width: number;
  readonly height: number;
  readonly operations?: readonly Operation[];
  readonly url?: string;
  readonly isSprite?: boolean;
}

/** A canvas, with all the layers that were drawn into it. */
export interface Drawing extends Layer {
  readonly layers: Readonly<Record<number, Layer>>;
}

/** A layer with the layers that were drawn into it. It never changes. */
export interface Snapshot {
  readonly id: number;
  readonly layer: Layer;
  readonly sources: readonly Snapshot[];
  readonly depth: number;
}

export function drawingOf(canvas: Layer, used: Iterable<Snapshot>): Drawing {
  const layers: Record<number, Layer> = {};
  const gather = ({ id, layer, sources }: Snapshot): void => {
    if (id in layers) return;
    layers[id] = layer;
    sources.forEach(gather);
  };
  for (const source of used) gather(source);
  return { ...canvas, layers };
}

/** The guest has no pixels of its own. For `get`, `loadPixels` and the like, it asks the host. */
export interface PixelHost {
  /** Takes a `Drawing` as JSON, and gives red, green, blue and opacity for each pixel. */
  read(drawing: string): ArrayBuffer;
  /** The other way: it gives a PNG's address. */
  write(pixels: ArrayBuffer, width: number): string;
}
