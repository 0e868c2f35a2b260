import type { Size } from '../../../framework/shapes/point.ts';
import { opacityOf } from './colour.ts';
import { boundsOf, grown, type Box, type Mark } from './mark.ts';
import { Pen } from './pen.ts';
import type { Call } from '../../../framework/sketch/call.ts';

/** What one `draw` left to be seen, from the bottom to the top. */
export interface Frame {
  readonly size: Size;
  readonly marks: readonly Mark[];
}

/** How far a rounded corner cuts into its rectangle, as a share of the radius: 1 - 1 / sqrt(2). */
const CORNER_CUT = 0.3;
/** Only so many rectangles count as covers, which keeps a huge frame from taking quadratic time. */
const MAX_COVERS = 500;

/** Leaves out what is invisible, off the canvas, or wholly behind an opaque rectangle. */
export function frameOf(calls: readonly Call[], size: Size): Frame {
  const pen = new Pen(size);
  for (const call of calls) pen.follow(call);

  const covers: Box[] = [];
  const marks: Mark[] = [];
  for (const mark of pen.marks.toReversed()) {
    const box = clipped(boundsOf(mark), size);
    const hasArea = box.left < box.right && box.top < box.bottom;
    if (!hasArea || covers.some((cover) => encloses(cover, box))) continue;
    marks.push(mark);
    if (isCover(mark) && covers.length < MAX_COVERS) {
      const cut = CORNER_CUT * Math.max(0, ...mark.values.slice(4));
      covers.push(grown(boundsOf({ ...mark, weight: 0 }), -cut));
    }
  }
  return { size, marks: marks.toReversed() };
}

/** All the words in a frame. */
export function wordsIn(frame: Frame): string[] {
  return frame.marks.flatMap(({ text }) => (text ? [text.words] : []));
}

function isCover({ shape, fill, matrix }: Mark): boolean {
  const upright = !matrix || (matrix[1] === 0 && matrix[2] === 0);
  return shape === 'rect' && upright && fill !== undefined && opacityOf(fill) === 1;
}

function clipped(box: Box, { width, height }: Size): Box {
  return {
    left: Math.max(box.left, 0),
    top: Math.max(box.top, 0),
    right: Math.min(box.right, width),
    bottom: Math.min(box.bottom, height),
  };
}

function encloses(outer: Box, inner: Box): boolean {
  return (
    outer.left <= inner.left &&
    outer.top <= inner.top &&
    outer.right >= inner.right &&
    outer.bottom >= inner.bottom
  );
}
