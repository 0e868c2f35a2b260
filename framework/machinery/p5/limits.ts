import { Limit } from './refusals.ts';

export const MAX_SIDE_PX = 4096;
/** A shape with both a fill and a stroke counts twice. */
export const MAX_SHAPES = 50_000;
export const MAX_PATH_POINTS = 10_000;

/** What the frame that is being drawn may still paint, on all canvases together. */
export const shapes = { left: Infinity };

export function checkSize(width: number, height: number): void {
  if (width >= 0 && height >= 0 && Math.max(width, height) <= MAX_SIDE_PX) return;
  throw new Limit(
    `A canvas or image may be up to ${MAX_SIDE_PX} pixels a side, not ${width} by ${height}.`,
  );
}

export function tooManyShapes(): never {
  throw new Limit(`One frame may paint up to ${MAX_SHAPES} fills and strokes. Draw fewer.`);
}

export function tooManyPoints(): never {
  throw new Limit(`One shape may have up to ${MAX_PATH_POINTS} points. Split it up.`);
}
