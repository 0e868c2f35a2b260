import type { Frame } from '../canvas/frame.ts';
import { nodePainter } from '../canvas/node-painter.ts';

/** Red, green, blue and opacity, row by row. A very large canvas is scaled down to fit. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

const MAX_SIDE_PX = 1600;

/** A rubric meets the same frame again and again: an empty bottle, or a game's twin. */
const MAX_KEPT = 16;

const painted = new WeakMap<Frame, Pixels>();
const recent = new Map<string, Pixels>();

/** What a frame looks like, the same on any machine. */
export function pixelsOf(frame: Frame): Pixels {
  const pixels = painted.get(frame) ?? paint(frame);
  painted.set(frame, pixels);
  return pixels;
}

function paint(frame: Frame): Pixels {
  const { size, marks } = frame;
  // A mark names its image by the image's contents.
  const key = JSON.stringify([size, marks]);
  const scale = Math.min(1, MAX_SIDE_PX / Math.max(size.width, size.height));
  const pixels = recent.get(key) ?? nodePainter.read(frame, scale);
  recent.delete(key);
  recent.set(key, pixels);
  for (const oldest of recent.keys()) if (recent.size > MAX_KEPT) recent.delete(oldest);
  return pixels;
}
