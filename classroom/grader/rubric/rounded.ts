import type { Frame } from '../canvas/frame.ts';
import { boundsOf, encloses, overlap, type Box, type Mark } from '../canvas/mark.ts';
import { marksOnlyIn } from './frames.ts';

const ROUND_POLYGON_CORNERS = 8;
const THICK_LINE_PX = 8;
const ROUND_LETTERS = /[🔴🟠🟡🟢🔵🟣🟤⚪⚫💊●⬤◖◗⬬⬮]/u;
const CURVES = /arc|ellipse|curve|round/i;

/** In words, the shapes in a box that the twin lacks, unless one of them is rounded. */
export function unroundedIn(frame: Frame, twin: Frame, box: Box): string | undefined {
  const marks = marksOnlyIn(frame, twin).filter((mark) => overlap(boundsOf(mark), box));
  return hasRounded(marks, frame)
    ? undefined
    : [...new Set(marks.map(inWords))].join('\n') || 'nothing';
}

/** A round spot that lies wholly on a solid square doesn't round it. */
function hasRounded(marks: readonly Mark[], frame: Frame): boolean {
  const squares = marks.filter(
    (mark) => mark.shape === 'rect' && isSolid(mark) && !isRounded(mark, frame),
  );
  return marks.some(
    (mark) =>
      isRounded(mark, frame) &&
      !squares.some((square) => encloses(boundsOf(square), boundsOf(mark))),
  );
}

function isRounded(mark: Mark, frame: Frame): boolean {
  const { shape, values, text, image = '', outline = [] } = mark;
  if (text) return ROUND_LETTERS.test(text.words);
  if (shape === 'rect') return values.slice(4).some((radius) => radius > 0);
  if (shape === 'image') {
    // The shape in a file is left to the person who looks at this line.
    const marks = frame.images?.[image]?.marks;
    return !marks || hasRounded(marks, frame);
  }
  if (shape === 'ellipse' || thicknessOf(mark) >= THICK_LINE_PX) return true;
  if (outline.length === 0) return values.length / 2 >= ROUND_POLYGON_CORNERS;
  return outline.some(([name, ...sizes]) => CURVES.test(name) && (name !== 'arcTo' || sizes[4]));
}

function isSolid({ fill, effects }: Mark): boolean {
  return (
    fill !== undefined &&
    !/,\s*0?\.\d+\)$/.test(fill) &&
    !effects?.clips &&
    (effects?.globalAlpha ?? 1) === 1
  );
}

/** How thick a mark's line is on the canvas, after any scaling. */
function thicknessOf({ weight = 0, matrix: [a, b, c, d] = [1, 0, 0, 1, 0, 0] }: Mark): number {
  return weight * Math.sqrt(Math.abs(a * d - b * c));
}

function inWords(mark: Mark): string {
  if (mark.text) return `the text "${mark.text.words}"`;
  if (mark.shape === 'ellipse') return 'a round spot';
  return mark.shape === 'path' && !mark.fill
    ? `a line ${thicknessOf(mark).toFixed(1)} pixels thick, where ${THICK_LINE_PX} would do`
    : 'a shape with square corners';
}
