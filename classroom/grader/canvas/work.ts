import type { Size } from '#framework';
import { Limit } from '../../../framework/machinery/p5/refusals.ts';
import { IDENTITY } from './drawing.ts';
import type { Frame } from './frame.ts';
import { areaOf, boundsOf, clipped, grown, type Mark } from './mark.ts';

// Work is counted in pixels of a plain fill, of which a core paints some hundred million a second.
const MAX_WORK = 500e6;
const PER = {
  mark: 2000,
  letter: 4000,
  dash: 4000,
  edgePixel: 20,
  shadedPixel: 5,
  blurredPixel: 25,
};
/** All the canvases and images of one frame. */
const MAX_PIXELS = 40e6;
/** These change the whole canvas, however small the shape. */
const WHOLE_BLENDS = /^(copy|source-(in|out)|destination-(in|atop))$/;

/** About how long a frame takes to paint. It depends on the marks alone, and not on the machine. */
export function workOf({ size, marks, images = {} }: Frame): number {
  let work = 0;
  for (const picture of [{ size, marks }, ...Object.values(images)]) {
    // A file is decoded once, and not for each frame.
    if (!picture.marks) continue;
    work += PER.shadedPixel * picture.size.width * picture.size.height;
    for (const mark of picture.marks) work += workOfMark(mark, picture.size);
  }
  return work;
}

export function checkWork(frame: Frame): void {
  const sizes = [frame, ...Object.values(frame.images ?? {})].map(({ size }) => size);
  const pixels = sizes.reduce((sum, { width, height }) => sum + width * height, 0);
  if (pixels <= MAX_PIXELS && workOf(frame) <= MAX_WORK) return;
  throw new Limit(
    'This frame would take seconds to paint. Draw fewer large shapes, images, dashes or shadows.',
  );
}

function workOfMark(mark: Mark, size: Size): number {
  const { shape, values, text, image, outline, effects = {} } = mark;
  const bounds = boundsOf(mark);
  const box = clipped(bounds, size);
  const whole = size.width * size.height;
  const isLine = shape === 'path' && values.length === 4;
  const [a, b, c, d] = mark.matrix ?? IDENTITY;
  const thickness = (mark.weight ?? 1) * Math.max(1, Math.hypot(a, b), Math.hypot(c, d));
  const area = isLine ? Math.min(areaOf(box), 4 * thickness * size.width) : areaOf(box);
  const edges =
    shape === 'path' || shape === 'polygon' ? values.length / 2 : (outline?.length ?? 2);
  const isShaded = image ?? effects.fillStyle ?? effects.globalCompositeOperation;

  let work = PER.mark + (text?.words.length ?? 0) * PER.letter;
  work += area * (isShaded ? PER.shadedPixel : 1) + pathWork(edges, box.bottom - box.top);
  if (effects.filter) work += whole * PER.blurredPixel;
  if (WHOLE_BLENDS.test(effects.globalCompositeOperation ?? '')) work += whole * PER.shadedPixel;
  if (effects.shadowColor) {
    const { shadowBlur = 0, shadowOffsetX = 0, shadowOffsetY = 0 } = effects;
    const offset = Math.max(Math.abs(shadowOffsetX), Math.abs(shadowOffsetY));
    const blurred = clipped(grown(bounds, 2 * shadowBlur + offset), size);
    work += areaOf(blurred) * PER.blurredPixel;
  }
  for (const clip of effects.clips ?? []) {
    work += whole / 10 + pathWork(clip.outline.length, size.height);
  }
  const period = effects.lineDash?.reduce((sum, dash) => sum + dash, 0);
  if (period && mark.stroke) {
    const own = boundsOf({ ...mark, matrix: undefined });
    const length = edges * (own.right - own.left + own.bottom - own.top);
    work += (length / period) * (effects.lineDash?.length ?? 0) * PER.dash;
  }
  return work;
}

/** Edges that cross each other are sorted again on each row. */
function pathWork(edges: number, height: number): number {
  return edges * Math.max(0, height) * PER.edgePixel + edges ** 2;
}
