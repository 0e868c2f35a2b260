import type { Frame } from '../canvas/frame.ts';
import { nodePainter } from '../canvas/node-painter.ts';

/** Red, green, blue and opacity, row by row. A very large canvas is scaled down to fit. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

const MAX_SIDE_PX = 1600;

const painted = new WeakMap<Frame, Pixels>();

/** What a frame looks like, the same on any machine. */
export function pixelsOf(frame: Frame): Pixels {
  const scale = Math.min(1, MAX_SIDE_PX / Math.max(frame.size.width, frame.size.height));
  const pixels = painted.get(frame) ?? nodePainter.read(frame, scale);
  painted.set(frame, pixels);
  return pixels;
}
