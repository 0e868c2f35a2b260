import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import type { Frame, Lettering, Mark } from '#headless';

/** Red, green, blue and opacity, row by row. A very large canvas is scaled down to fit. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

const MAX_SIDE_PX = 1600;
const MAX_LETTERS = 2000;
const EMOJI = /\p{Emoji_Presentation}|\uFE0F/u;

const painted = new WeakMap<Frame, Pixels>();

/** What a frame looks like, the same on any machine. */
export function pixelsOf(frame: Frame): Pixels {
  const pixels = painted.get(frame) ?? paint(frame);
  painted.set(frame, pixels);
  return pixels;
}

function paint({ size, marks }: Frame): Pixels {
  const scale = Math.min(1, MAX_SIDE_PX / Math.max(size.width, size.height));
  const [width, height] = [Math.ceil(size.width * scale), Math.ceil(size.height * scale)];
  const context = createCanvas(width, height).getContext('2d');
  context.lineCap = 'round';
  for (const mark of marks) {
    if (!(mark.matrix ?? []).every(Number.isFinite)) continue;
    context.setTransform(scale, 0, 0, scale, 0, 0);
    if (mark.matrix) context.transform(...mark.matrix);
    context.fillStyle = context.strokeStyle = 'white';
    context.fillStyle = cssOf(mark.fill);
    context.strokeStyle = cssOf(mark.stroke);
    context.lineWidth = mark.weight ?? 1;
    if (mark.text) write(context, mark.text, mark.values);
    else trace(context, mark);
  }
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

function cssOf(colour = 'transparent'): string {
  if (!colour.startsWith('hsb')) return colour;
  const [hue = 0, s = 0, b = 0, alpha = 1] = (colour.match(/[\d.]+/g) ?? []).map(Number);
  const channel = (n: number): number => {
    const k = (n + hue / 60) % 6;
    return Math.round(2.55 * b * (1 - (s / 100) * Math.max(0, Math.min(k, 4 - k, 1))));
  };
  return `rgba(${channel(5)},${channel(3)},${channel(1)},${alpha})`;
}

function trace(context: SKRSContext2D, { shape, values, fill, stroke }: Mark): void {
  const [x = 0, y = 0, width = 0, height = 0, ...rest] = values;
  context.beginPath();
  if (shape === 'rect') {
    const radii = [...rest, 0].slice(0, Math.min(4, rest.length || 1)).map(Math.abs);
    context.roundRect(x, y, width, height, radii);
  } else if (shape === 'ellipse') {
    const [start = 0, stop = 2 * Math.PI] = rest;
    context.ellipse(x, y, Math.abs(width / 2), Math.abs(height / 2), 0, start, stop);
    if (rest.length > 0 && fill) context.lineTo(x, y);
  } else {
    context.moveTo(x, y);
    for (let at = 2; at < values.length; at += 2) {
      context.lineTo(values[at] ?? 0, values[at + 1] ?? 0);
    }
    if (shape === 'polygon') context.closePath();
  }
  if (fill) context.fill();
  if (stroke) context.stroke();
}

/** Fonts differ between machines, so each character is a pattern of 4 x 4 blocks of its own. */
function write(
  context: SKRSContext2D,
  { words, align, baseline }: Lettering,
  [x = 0, y = 0, size = 12]: readonly number[],
): void {
  const ink = context.fillStyle;
  const lines = words.slice(0, MAX_LETTERS).split('\n');
  const above = (lines.length - 1) * ({ center: 0.5, bottom: 1 }[baseline] ?? 0);
  const drop = { top: 0.5, center: 0, bottom: -0.5 }[baseline] ?? -0.35;
  const advanceOf = (letter: string): number => size * (EMOJI.test(letter) ? 1.2 : 0.56);
  lines.forEach((line, index) => {
    const letters = line.match(/.\uFE0F?/gu) ?? [];
    const length = letters.reduce((sum, letter) => sum + advanceOf(letter), 0);
    const middle = y + size * (drop + 1.25 * (index - above));
    let left = x - length * ({ center: 0.5, right: 1 }[align] ?? 0);
    for (const letter of letters) {
      const isEmoji = EMOJI.test(letter);
      const [across, down] = [0.21 * advanceOf(letter), size * (isEmoji ? 0.25 : 0.18)];
      const bits = Math.imul(letter.codePointAt(0) ?? 0, 40_503);
      for (let block = 0; block < 16 && letter.trim(); block++) {
        const isSet = (bits >> block) & 1;
        // An emoji has colours of its own, whatever the fill.
        context.fillStyle = isEmoji ? (isSet ? '#ddd' : '#444') : ink;
        if (!isSet && !isEmoji) continue;
        const [column, row] = [block % 4, block >> 2];
        context.fillRect(left + (column + 0.4) * across, middle + (row - 2) * down, across, down);
      }
      left += advanceOf(letter);
    }
  });
}
