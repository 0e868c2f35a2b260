import type { Frame } from '../canvas/frame.ts';
import type { Box } from '../canvas/mark.ts';
import { pixelPainter, type Pixels } from '../canvas/pixel-painter.ts';

const MAX_SIDE_PX = 1600;

/** Pixels for each unit of a frame. A very large canvas is scaled down to fit. */
export function scaleOf({ size }: Frame): number {
  return Math.min(1, MAX_SIDE_PX / Math.max(size.width, size.height));
}

/** What a frame looks like, or a part of it, the same on any machine. */
export function pixelsOf(frame: Frame, part?: Box): Pixels {
  return pixelPainter.read(frame, scaleOf(frame), part);
}
