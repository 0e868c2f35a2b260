/** An affine transform, in the order of the canvas's own `setTransform`. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, x: number, y: number];

/** One thing on the canvas, with the style that was in force when it was drawn. */
export interface Mark {
  /**
   * What `values` hold:
   * - rect: left, top, width, height, then any corner radii
   * - ellipse: the centre's x and y, width, height, and for an arc its start and stop
   * - polygon (closed) and path (open): x and y of each corner
   * - text: x, y, size
   */
  readonly shape: 'rect' | 'ellipse' | 'polygon' | 'path' | 'text';
  readonly values: readonly number[];
  /** CSS colours. One that is missing is not painted. */
  readonly fill?: string;
  readonly stroke?: string;
  readonly weight?: number;
  readonly matrix?: Matrix;
  readonly text?: Lettering;
}

export interface Lettering {
  readonly words: string;
  readonly font: string;
  readonly style: string;
  readonly align: string;
  readonly baseline: string;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A box on the canvas that holds the whole mark. For text it is a generous guess. */
export function boundsOf(mark: Mark): Box {
  const [a, b, c, d, dx, dy] = mark.matrix ?? [1, 0, 0, 1, 0, 0];
  const { left, top, right, bottom } = grown(untransformed(mark), (mark.weight ?? 0) / 2);
  return {
    left: Math.min(a * left, a * right) + Math.min(c * top, c * bottom) + dx,
    right: Math.max(a * left, a * right) + Math.max(c * top, c * bottom) + dx,
    top: Math.min(b * left, b * right) + Math.min(d * top, d * bottom) + dy,
    bottom: Math.max(b * left, b * right) + Math.max(d * top, d * bottom) + dy,
  };
}

export function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

function untransformed({ shape, values, text }: Mark): Box {
  const [x = 0, y = 0, width = 0, height = 0] = values;
  if (text) {
    const size = width;
    const lines = text.words.split('\n');
    const wide = 0.7 * size * Math.max(...lines.map((line) => line.length));
    const high = 1.25 * size * lines.length;
    const left = x - wide * (text.align === 'right' ? 1 : text.align === 'center' ? 0.5 : 0);
    return {
      left,
      right: left + wide,
      top: text.baseline === 'top' ? y : y - high,
      bottom: y + high,
    };
  }
  if (shape === 'rect') return around([x, x + width], [y, y + height]);
  if (shape === 'ellipse') {
    return around([x - width / 2, x + width / 2], [y - height / 2, y + height / 2]);
  }
  return around(
    values.filter((_, index) => index % 2 === 0),
    values.filter((_, index) => index % 2 === 1),
  );
}

function around(xs: number[], ys: number[]): Box {
  return {
    left: Math.min(...xs),
    right: Math.max(...xs),
    top: Math.min(...ys),
    bottom: Math.max(...ys),
  };
}
