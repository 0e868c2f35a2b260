import { checkSize } from '../../../framework/machinery/p5/limits.ts';
import {
  drawingOf,
  type Drawing,
  type Layer,
  type Operation,
  type PixelHost,
  type Snapshot,
} from './drawing.ts';
import { PixelReader } from './pixel-reader.ts';
import { RecordingContext } from './recording-context.ts';

/** Past any of these, what a canvas has gathered is turned into pixels, so it can't grow for ever. */
const MOST = { operations: 10_000, washedPixels: 64e6, depth: 8, layers: 1000 };
/** What shows through less than this changes no pixel. */
const FAINTEST = 1 / 256;

/** A fill of the whole canvas that lets it show through, as for a trail. Each is slow to paint. */
interface Wash {
  /** Its place among the operations. */
  readonly at: number;
  readonly opacity: number;
}

let lastId = 0;

export function snapshotOf(layer: Layer, sources: readonly Snapshot[] = []): Snapshot {
  const depth = 1 + sources.reduce((deepest, source) => Math.max(deepest, source.depth), 0);
  return { id: ++lastId, layer, sources, depth };
}

/** Stands in for a `<canvas>`. It keeps a list of what is drawn on it, and no pixels. */
export class RecordingCanvas {
  static host: PixelHost;

  readonly style = {};
  readonly dataset = {};
  readonly classList = { add(): void {} };
  /** The game's own canvas starts each frame afresh, so it needs no bound on its growth. */
  isScreen = false;
  operations: Operation[] = [];
  /** Draws what has been put off. */
  catchUp?: () => void;
  private sources = new Set<Snapshot>();
  private washes: Wash[] = [];
  private size = { width: 300, height: 150 };
  private latest?: Snapshot;
  private reader?: PixelReader;
  private readonly context = new RecordingContext(this);

  get width(): number {
    return this.size.width;
  }

  set width(width: number) {
    this.resize(Math.floor(width), this.height);
  }

  get height(): number {
    return this.size.height;
  }

  set height(height: number) {
    this.resize(this.width, Math.floor(height));
  }

  getContext(kind: string): RecordingContext | null {
    return kind === '2d' ? this.context : null;
  }

  remove(): void {}

  /** An operation that fills the whole canvas comes with how much of it that hides. */
  add(operation: Operation, opacity?: number): void {
    if (opacity === 1) this.clear();
    if (opacity !== undefined || this.operations.length >= MOST.operations) this.prune();
    if (opacity !== undefined) this.washes.push({ at: this.operations.length, opacity });
    this.latest = undefined;
    this.operations.push(operation);
  }

  /** The last operation, while it may still be added to. */
  get open(): Operation | undefined {
    return this.latest ? undefined : this.operations[this.operations.length - 1];
  }

  /** Call it after adding an operation that refers to this snapshot. */
  uses(source: Snapshot): void {
    this.sources.add(source);
    if (source.depth > MOST.depth) this.flatten();
    else if (this.sources.size >= MOST.layers && !this.isScreen) this.flatten();
  }

  /** With `keepText`, the text stays in the list, for whoever reads the canvas's words. */
  clear(keepText = false): void {
    this.operations = keepText
      ? this.operations.filter(({ text, fill }) => text && typeof fill === 'string').slice(-100)
      : [];
    this.sources = new Set();
    this.washes = [];
    this.latest = undefined;
  }

  snapshot(isSprite?: boolean): Snapshot {
    this.catchUp?.();
    if (!this.latest) this.forgetFaded();
    return (this.latest ??= snapshotOf(
      { ...this.size, operations: [...this.operations], isSprite },
      [...this.sources],
    ));
  }

  drawing(): Drawing {
    return drawingOf({ ...this.size, operations: this.operations }, this.sources);
  }

  /** Red, green, blue and opacity for each pixel of a box. */
  read(x: number, y: number, width: number, height: number): Uint8ClampedArray {
    const now = this.snapshot();
    if (this.reader?.snapshot !== now) this.reader = new PixelReader(now, RecordingCanvas.host);
    return this.reader.read(x, y, width, height);
  }

  /** Replaces a box of the canvas with the same box of these pixels, which lie at (x, y). */
  write(data: Uint8ClampedArray, width: number, x: number, y: number, box: number[]): void {
    const [left = 0, top = 0, wide = 0, high = 0] = box;
    const target = [x + left, y + top, wide, high];
    const url = RecordingCanvas.host.write(data.slice().buffer, width);
    const source = snapshotOf({ width, height: data.length / 4 / width, url });
    if (x + left <= 0 && y + top <= 0 && x + left + wide >= this.width) {
      if (y + top + high >= this.height) this.clear(true);
    }
    const effects = { globalCompositeOperation: 'destination-out' };
    this.add({ outline: [['rect', ...target]], fill: 'black', effects });
    this.add({ image: [source.id, ...box, ...target] });
    this.uses(source);
  }

  private isOvergrown(): boolean {
    return (
      this.operations.length >= MOST.operations ||
      this.washes.length * this.size.width * this.size.height >= MOST.washedPixels
    );
  }

  private prune(): void {
    if (this.isScreen || !this.isOvergrown()) return;
    this.forgetFaded();
    if (this.isOvergrown()) this.flatten();
  }

  /** Drops what lies under so many washes that nothing of it is left. */
  private forgetFaded(): void {
    let showing = 1;
    const oldest = this.washes.findLast(({ opacity }) => (showing *= 1 - opacity) < FAINTEST);
    if (!oldest?.at) return;
    const [first, ...later] = this.operations.slice(oldest.at);
    // With nothing under them, faint washes would never add up to an opaque colour.
    this.operations = [
      { ...first, fill: String(first?.fill).replace(/[\d.]+\)$/, '1)') },
      ...later,
    ];
    this.washes = this.washes
      .map(({ at, opacity }) => ({ at: at - oldest.at, opacity }))
      .filter(({ at }) => at >= 0);
    if (this.sources.size === 0) return;
    const used = new Set(
      later.flatMap(({ image, fill, stroke }) => [image?.[0], Object(fill ?? stroke).image]),
    );
    this.sources = new Set([...this.sources].filter(({ id }) => used.has(id)));
  }

  private flatten(): void {
    const { width, height } = this;
    if (width * height === 0) this.clear();
    else this.write(this.read(0, 0, width, height), width, 0, 0, [0, 0, width, height]);
  }

  private resize(width: number, height: number): void {
    checkSize(width, height);
    this.size = { width, height };
    this.context.reset();
  }
}
