import { checkSize } from '../../../framework/machinery/p5/limits.ts';
import type { Drawing, Layer, Operation, PixelHost } from './drawing.ts';
import { RecordingContext } from './recording-context.ts';

/** Past any of these, what a canvas has gathered is turned into pixels, so it can't grow for ever. */
const MOST = { operations: 10_000, washes: 100, depth: 8, layers: 1000 };

/** A layer with the layers that were drawn into it. It never changes. */
export interface Snapshot {
  readonly id: number;
  readonly layer: Layer;
  readonly sources: readonly Snapshot[];
  readonly depth: number;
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
  private sources = new Set<Snapshot>();
  /** Fills of the whole canvas that let it show through. Each is slow to paint. */
  private washes = 0;
  private size = { width: 300, height: 150 };
  private latest?: Snapshot;
  private pixels?: { readonly of: Snapshot; readonly data: Uint8ClampedArray };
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

  add(operation: Operation, isWash = false): void {
    if (!this.isScreen && this.isOvergrown()) this.flatten();
    if (isWash) this.washes++;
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
  }

  /** With `keepText`, the text stays in the list, for whoever reads the canvas's words. */
  clear(keepText = false): void {
    this.operations = keepText
      ? this.operations.filter(({ text, fill }) => text && typeof fill === 'string').slice(-100)
      : [];
    this.sources = new Set();
    this.washes = 0;
    this.latest = undefined;
  }

  snapshot(isSprite?: boolean): Snapshot {
    return (this.latest ??= snapshotOf(
      { ...this.size, operations: [...this.operations], isSprite },
      [...this.sources],
    ));
  }

  drawing(): Drawing {
    const layers: Record<number, Layer> = {};
    const gather = ({ id, layer, sources }: Snapshot): void => {
      if (id in layers) return;
      layers[id] = layer;
      sources.forEach(gather);
    };
    this.sources.forEach(gather);
    return { ...this.size, operations: this.operations, layers };
  }

  /** Red, green, blue and opacity for each pixel. */
  read(): Uint8ClampedArray {
    const of = this.snapshot();
    if (this.pixels?.of !== of) {
      const data = new Uint8ClampedArray(RecordingCanvas.host.read(JSON.stringify(this.drawing())));
      this.pixels = { of, data };
    }
    return this.pixels.data;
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
      this.washes >= MOST.washes ||
      this.sources.size >= MOST.layers
    );
  }

  private flatten(): void {
    const { width, height } = this;
    if (width * height === 0) this.clear();
    else this.write(this.read(), width, 0, 0, [0, 0, width, height]);
  }

  private resize(width: number, height: number): void {
    checkSize(width, height);
    this.size = { width, height };
    this.context.reset();
  }
}
