import type { Point } from '#framework';
import type { Frame } from '../canvas/frame.ts';
import type { Box } from '../canvas/mark.ts';
import { changedBox } from '../canvas/changed-box.ts';
import type { Pixels } from '../canvas/pixel-painter.ts';
import { pixelsOf, scaleOf } from './pixels.ts';

/** How twins differ in one part of the canvas. */
export interface Patch {
  /** The square pixels that differ visibly. */
  readonly area: number;
  /** The area, with faint differences counting for much less than strong ones. */
  readonly weight: number;
  /** Where that weight balances. With none, it is not a number. */
  readonly centre: Point;
  readonly box: Box;
}

export type Rgb = readonly [red: number, green: number, blue: number];

/** The least difference in a colour channel, out of 255, that a person is taken to see. */
const VISIBLE = 10;
/** Differences that are nearer than about this share of the canvas's height make one patch. */
const NEAR = 1 / 48;
/** Beside the strongest difference, one this much weaker is a glow or a speck, and joins nothing. */
const FAINT = 0.08;
const RGB_VALUES = 2 ** 24;

/**
 * Where two frames look different. Twins are two games with one seed that differ in one thing, so
 * their difference is where that thing is visibly drawn, whatever its look and its background.
 */
export class Difference {
  /** Only of the part of the canvas in which the frames may differ. */
  private readonly pixels: readonly [Pixels, Pixels];
  private readonly gaps: Uint8Array;
  private readonly scale: number;

  constructor(
    readonly frame: Frame,
    readonly twin: Frame,
  ) {
    const isOneSize =
      frame.size.width === twin.size.width && frame.size.height === twin.size.height;
    const part = isOneSize ? changedBox(frame, twin) : undefined;
    this.pixels = [pixelsOf(frame, part), pixelsOf(twin, part)];
    this.gaps = gapsBetween(...this.pixels);
    this.scale = scaleOf(frame);
  }

  /** False only if every pixel is exactly the same. */
  get exists(): boolean {
    return this.gaps.some((gap) => gap > 0);
  }

  /** How much one point differs, from 0 (not at all) to 1 (as black from white). */
  at({ x, y }: Point): number {
    const { left, top, width } = this.pixels[0];
    const [column, row] = [Math.floor(x * this.scale) - left, Math.floor(y * this.scale) - top];
    return column >= 0 && column < width ? (this.gaps[row * width + column] ?? 0) / 255 : 0;
  }

  /** All that differs in a box, or on the whole canvas. */
  within(box: Box = this.canvas): Patch {
    let [area, weight, x, y] = [0, 0, 0, 0];
    this.visit(box, (gap, column, row) => {
      const share = (gap / 255) ** 2;
      area++;
      weight += share;
      x += share * (column + 0.5);
      y += share * (row + 0.5);
    });
    const { scale } = this;
    const centre = { x: x / weight / scale, y: y / weight / scale };
    return { area: area / scale ** 2, weight: weight / scale ** 2, centre, box };
  }

  /** The separate places that differ, with the heaviest first. */
  patches(): Patch[] {
    const { width, height } = this.frame.size;
    const side = Math.ceil(Math.max(2, NEAR * height * this.scale));
    const across = Math.ceil((width * this.scale) / side) + 1;
    const weights = new Map<number, number>();
    this.visit(this.canvas, (gap, column, row) => {
      const tile = Math.floor(row / side) * across + Math.floor(column / side);
      weights.set(tile, (weights.get(tile) ?? 0) + gap ** 2);
    });
    const least = FAINT * Math.max(...weights.values());
    const left = new Set([...weights].flatMap(([tile, weight]) => (weight < least ? [] : [tile])));
    const around = [-across, 0, across].flatMap((step) => [step - 1, step, step + 1]);
    const patches: Patch[] = [];
    for (const first of left) {
      const tiles = [first];
      left.delete(first);
      for (const tile of tiles) {
        for (const step of around) if (left.delete(tile + step)) tiles.push(tile + step);
      }
      const columns = tiles.map((tile) => tile % across);
      const rows = tiles.map((tile) => Math.floor(tile / across));
      const length = side / this.scale;
      patches.push(
        this.within({
          left: (Math.min(...columns) - 0.5) * length,
          top: (Math.min(...rows) - 0.5) * length,
          right: (Math.max(...columns) + 1.5) * length,
          bottom: (Math.max(...rows) + 1.5) * length,
        }),
      );
    }
    return patches.toSorted((a, b) => b.weight - a.weight);
  }

  /** The colours of the pixels that differ in a box: in the frame, in the twin, and how often. */
  colours(box: Box): { own: Rgb; twins: Rgb; count: number }[] {
    const counts = new Map<number, number>();
    const [own, twins] = this.pixels;
    this.visit(box, (_, x, y) => {
      const pair = packedAt(own, x, y) * RGB_VALUES + packedAt(twins, x, y);
      counts.set(pair, (counts.get(pair) ?? 0) + 1);
    });
    return [...counts].map(([pair, count]) => ({
      own: unpacked(Math.floor(pair / RGB_VALUES)),
      twins: unpacked(pair % RGB_VALUES),
      count,
    }));
  }

  private get canvas(): Box {
    return { left: 0, top: 0, right: this.frame.size.width, bottom: this.frame.size.height };
  }

  private visit(box: Box, see: (gap: number, column: number, row: number) => void): void {
    const { gaps, scale } = this;
    const { left, top, width, height } = this.pixels[0];
    const first = Math.max(left, Math.round(box.left * scale));
    const right = Math.min(left + width, Math.round(box.right * scale));
    const bottom = Math.min(top + height, Math.round(box.bottom * scale));
    for (let row = Math.max(top, Math.round(box.top * scale)); row < bottom; row++) {
      for (let column = first; column < right; column++) {
        const gap = gaps[(row - top) * width + column - left] ?? 0;
        if (gap >= VISIBLE) see(gap, column, row);
      }
    }
  }
}

/** A box around a point. */
export function boxAround({ x, y }: Point, width: number, height = width): Box {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

function packedAt({ data, left, top, width }: Pixels, column: number, row: number): number {
  const at = 4 * ((row - top) * width + column - left);
  return ((data[at] ?? 0) << 16) | ((data[at + 1] ?? 0) << 8) | (data[at + 2] ?? 0);
}

function unpacked(colour: number): Rgb {
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}

/** For each pixel, the largest difference of any channel. */
function gapsBetween(a: Pixels, b: Pixels): Uint8Array {
  const gaps = new Uint8Array(a.width * a.height);
  if (a.width !== b.width || a.height !== b.height) return gaps.fill(255);
  const first = new Uint32Array(a.data.buffer, a.data.byteOffset, gaps.length);
  const second = new Uint32Array(b.data.buffer, b.data.byteOffset, gaps.length);
  for (let pixel = 0; pixel < gaps.length; pixel++) {
    if (first[pixel] === second[pixel]) continue;
    const at = 4 * pixel;
    const [opacityA, opacityB] = [a.data[at + 3] ?? 0, b.data[at + 3] ?? 0];
    let gap = Math.abs(opacityA - opacityB);
    for (let channel = at; channel < at + 3; channel++) {
      const change = (a.data[channel] ?? 0) * opacityA - (b.data[channel] ?? 0) * opacityB;
      gap = Math.max(gap, Math.abs(change) / 255);
    }
    gaps[pixel] = Math.ceil(gap);
  }
  return gaps;
}
