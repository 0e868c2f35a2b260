import type { Size } from '#framework';
import type { Lettering, Mark } from '#headless';

const MAX_SIDE_PX = 2000;
/** p5's distance between two lines of text, as a multiple of its size. */
const LEADING = 1.25;

/** Paints recorded marks as p5 painted them, without p5's megabyte. */
export function paint(canvas: HTMLCanvasElement, size: Size, marks: readonly Mark[]): void {
  const scale = Math.min(devicePixelRatio, MAX_SIDE_PX / Math.max(size.width, size.height));
  canvas.width = size.width * scale;
  canvas.height = size.height * scale;
  const context = canvas.getContext('2d');
  if (!context) return;
  context.lineCap = 'round';

  for (const mark of marks) {
    context.setTransform(scale, 0, 0, scale, 0, 0);
    if (mark.matrix) context.transform(...mark.matrix);
    context.fillStyle = mark.fill ?? 'transparent';
    context.strokeStyle = mark.stroke ?? 'transparent';
    context.lineWidth = mark.weight ?? 1;
    if (mark.text) {
      write(context, mark.text, mark.values);
    } else {
      context.fill(outlineOf(mark, true));
      context.stroke(outlineOf(mark, false));
    }
  }
}

function outlineOf({ shape, values }: Mark, isForFill: boolean): Path2D {
  const [x = 0, y = 0, width = 0, height = 0, ...rest] = values;
  const path = new Path2D();
  if (shape === 'rect') {
    path.roundRect(
      x,
      y,
      width,
      height,
      [...rest, 0].slice(0, Math.min(4, rest.length || 1)).map(Math.abs),
    );
  } else if (shape === 'ellipse') {
    const [start = 0, stop = 2 * Math.PI] = rest;
    path.ellipse(x, y, Math.abs(width / 2), Math.abs(height / 2), 0, start, stop);
    // p5 fills an arc as a slice of pie, but strokes only its rim.
    if (isForFill && rest.length > 0) path.lineTo(x, y);
  } else {
    for (let at = 0; at < values.length; at += 2) path.lineTo(values[at] ?? 0, values[at + 1] ?? 0);
    if (shape === 'polygon') path.closePath();
  }
  return path;
}

function write(
  context: CanvasRenderingContext2D,
  { words, font, style, align, baseline }: Lettering,
  [x = 0, y = 0, size = 12]: readonly number[],
): void {
  const lines = words.split('\n');
  const linesAbove =
    (lines.length - 1) * (baseline === 'center' ? 0.5 : baseline === 'bottom' ? 1 : 0);
  Object.assign(context, {
    font: `${style} ${size}px ${font}`,
    textAlign: align,
    textBaseline: baseline === 'center' ? 'middle' : baseline,
  });
  lines.forEach((line, index) => {
    const lineY = y + (index - linesAbove) * size * LEADING;
    context.strokeText(line, x, lineY);
    context.fillText(line, x, lineY);
  });
}
