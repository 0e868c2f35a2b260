import { Limit } from '../../../framework/machinery/p5/refusals.ts';
import { drawingOf, type PixelHost, type Snapshot } from './drawing.ts';

/** With more at once, the copies that p5 makes of them would fill the guest's memory. */
const MAX_SIDE_PX = 2048;
const MAX_PIXELS = MAX_SIDE_PX ** 2;
/** A larger canvas, such as a photo, is read in squares of this side. */
const TILE_PX = 64;

type Area = readonly [left: number, top: number, width: number, height: number];

/** Gets the pixels of one snapshot from the host, and keeps those that it has. */
export class PixelReader {
  private readonly parts = new Map<string, Uint8ClampedArray>();
  private kept = 0;

  constructor(
    readonly snapshot: Snapshot,
    private readonly host: PixelHost,
  ) {}

  /** Red, green, blue and opacity for each pixel. What lies off the canvas is blank. */
  read(x: number, y: number, width: number, height: number): Uint8ClampedArray {
    const { layer } = this.snapshot;
    if (width * height > MAX_PIXELS) throw this.tooMany(width, height);
    const data = new Uint8ClampedArray(4 * width * height);
    const [left, right] = [Math.max(0, x), Math.min(layer.width, x + width)];
    const [top, bottom] = [Math.max(0, y), Math.min(layer.height, y + height)];
    if (!(left < right && top < bottom)) return data;

    const area = this.areaAround(left, top, right, bottom);
    const part = this.partAt(area);
    for (let row = top; row < bottom; row++) {
      const start = 4 * ((row - area[1]) * area[2] + left - area[0]);
      data.set(
        part.subarray(start, start + 4 * (right - left)),
        4 * ((row - y) * width + left - x),
      );
    }
    return data;
  }

  private areaAround(left: number, top: number, right: number, bottom: number): Area {
    const { width, height } = this.snapshot.layer;
    if (width * height <= MAX_PIXELS) return [0, 0, width, height];
    const [x, y] = [left - (left % TILE_PX), top - (top % TILE_PX)];
    const tiled = (length: number): number => Math.ceil(length / TILE_PX) * TILE_PX;
    return [x, y, Math.min(width - x, tiled(right - x)), Math.min(height - y, tiled(bottom - y))];
  }

  private partAt(area: Area): Uint8ClampedArray {
    const known = this.parts.get(area.join());
    if (known) return known;
    const [, , width, height] = area;
    if ((this.kept += width * height) > MAX_PIXELS) {
      this.parts.clear();
      this.kept = width * height;
    }
    const { id, layer, sources } = this.snapshot;
    const operations = [{ image: [id, ...area, 0, 0, width, height] as const }];
    const drawing = JSON.stringify(
      width === layer.width && height === layer.height
        ? drawingOf(layer, sources)
        : drawingOf({ width, height, operations }, [this.snapshot]),
    );
    expectRoomFor(4 * width * height);
    const part = new Uint8ClampedArray(this.host.read(drawing));
    this.parts.set(area.join(), part);
    return part;
  }

  private tooMany(width: number, height: number): Limit {
    const file = this.snapshot.sources[0]?.layer.url;
    const name = file && !file.startsWith('data:') ? file : 'this canvas or image';
    return new Limit(
      `The grader can read up to ${MAX_SIDE_PX} by ${MAX_SIDE_PX} pixels at once, not ${width} by ${height} of ${name}. Make it smaller, or use get().`,
    );
  }
}

/** Throws if the guest's memory is too full. The host doesn't check, and would write over it. */
function expectRoomFor(bytes: number): number {
  return new ArrayBuffer(bytes).byteLength;
}
