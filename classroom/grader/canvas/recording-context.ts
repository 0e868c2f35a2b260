import * as limits from '../../../framework/machinery/p5/limits.ts';
import { CONTEXT_METHODS, refuse } from '../../../framework/machinery/p5/refusals.ts';
import { DEFAULT_EFFECTS, IDENTITY, multiply } from './drawing.ts';
import type { Matrix, Operation, Segment, Snapshot } from './drawing.ts';
import { ASCENT, DESCENT, readFont, widthOf } from './lettering.ts';
import type { RecordingCanvas } from './recording-canvas.ts';

/** A canvas, or a file that stands in for one. */
export interface ImageSource {
  snapshot(): Snapshot;
}

export class RecordedImageData {
  readonly data: Uint8ClampedArray;
  readonly width: number;
  readonly height: number;

  constructor(first: number | Uint8ClampedArray, second: number) {
    const isSize = typeof first === 'number';
    this.width = Math.floor(isSize ? first : second);
    this.height = Math.floor(isSize ? second : first.length / 4 / second);
    limits.checkSize(this.width, this.height);
    this.data = isSize ? new Uint8ClampedArray(4 * this.width * this.height) : first;
  }
}

class Gradient {
  readonly stops: [number, string][] = [];

  constructor(
    readonly kind: string,
    readonly values: number[],
  ) {}

  addColorStop(offset: number, colour: unknown): void {
    if (!(offset >= 0 && offset <= 1)) throw new RangeError('A colour stop lies from 0 to 1.');
    this.stops.push([offset, String(colour)]);
  }
}

class Pattern {
  constructor(
    readonly source: Snapshot,
    readonly repeat: string,
  ) {}
}

/**
 * Stands in for a canvas's 2D context, and notes each thing that is painted as an `Operation`. It
 * runs for every shape in a slow interpreter, so checking the values is left to the host.
 */
export class RecordingContext {
  fillStyle: unknown = '#000000';
  strokeStyle: unknown = '#000000';
  font = '10px sans-serif';
  textAlign = 'start';
  textBaseline = 'alphabetic';
  #weight = 1;
  #matrix?: Matrix;
  #effects: Operation['effects'] = { lineCap: 'butt' };
  /** Each puts back the style that `save` found. */
  #saved: (() => void)[] = [];
  #path: Segment[] = [];
  /** An operation holds the path, which must be copied before it changes. */
  #isPathTaken = false;
  /** The transforms in force for the path's first segment and for its latest. */
  #firstMatrix?: Matrix;
  #lastMatrix?: Matrix;

  static {
    for (const [name, usual] of Object.entries(DEFAULT_EFFECTS)) {
      Object.defineProperty(this.prototype, name, {
        enumerable: true,
        get(this: RecordingContext) {
          return this.#effects?.[name] ?? usual;
        },
        set(this: RecordingContext, given: unknown) {
          const value = typeof usual === 'string' ? String(given) : given;
          this.#setEffect(name, value === usual ? undefined : value);
        },
      });
    }
    Object.defineProperty(this.prototype, 'lineWidth', {
      enumerable: true,
      get(this: RecordingContext) {
        return this.#weight;
      },
      set(this: RecordingContext, weight: number) {
        if (weight > 0 && weight < Infinity) this.#weight = Number(weight);
      },
    });
    for (const [name, advice] of CONTEXT_METHODS) {
      Reflect.set(this.prototype, name, () => refuse(name, advice));
    }
  }

  constructor(readonly canvas: RecordingCanvas) {}

  reset(): void {
    this.#takeStyleOf(new RecordingContext(this.canvas))();
    this.#saved = [];
    this.beginPath();
    this.canvas.clear();
  }

  save(): void {
    this.#saved.push(this.#takeStyleOf(this));
  }

  restore(): void {
    this.#saved.pop()?.();
  }

  setLineDash(dashes: number[]): void {
    this.#setEffect('lineDash', dashes.length > 0 ? [...dashes] : undefined);
  }

  getLineDash(): unknown {
    return this.#effects?.lineDash ?? [];
  }

  createLinearGradient(...values: number[]): Gradient {
    return new Gradient('createLinearGradient', values);
  }

  createRadialGradient(...values: number[]): Gradient {
    return new Gradient('createRadialGradient', values);
  }

  createConicGradient(...values: number[]): Gradient {
    return new Gradient('createConicGradient', values);
  }

  createPattern(image: ImageSource, repeat: string | null): Pattern {
    return new Pattern(image.snapshot(), repeat || 'repeat');
  }

  transform(a: number, b: number, c: number, d: number, x: number, y: number): void {
    // A canvas ignores a call with a value that is not a finite number.
    const change: Matrix = [+a, +b, +c, +d, +x, +y];
    if (!change.every(Number.isFinite)) return;
    this.#matrix = this.#matrix ? multiply(this.#matrix, change) : change;
  }

  translate(x: number, y: number): void {
    this.transform(1, 0, 0, 1, x, y);
  }

  scale(x: number, y: number): void {
    if (x !== 1 || y !== 1) this.transform(x, 0, 0, y, 0, 0);
  }

  rotate(angle: number): void {
    this.transform(Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), 0, 0);
  }

  resetTransform(): void {
    this.#matrix = undefined;
  }

  setTransform(first: number | DOMMatrix2DInit = {}, b = 0, c = 0, d = 1, x = 0, y = 0): void {
    if (typeof first === 'object') {
      return this.setTransform(first.a ?? 1, first.b, first.c, first.d, first.e, first.f);
    }
    this.#matrix = undefined;
    if (first !== 1 || b || c || d !== 1 || x || y) this.transform(first, b, c, d, x, y);
  }

  getTransform(): DOMMatrix2DInit {
    const [a, b, c, d, e, f] = this.#matrix ?? IDENTITY;
    return { a, b, c, d, e, f };
  }

  beginPath(): void {
    this.#path = [];
    this.#isPathTaken = false;
  }

  closePath(): void {
    this.#extend(['closePath']);
  }

  moveTo(x: number, y: number): void {
    this.#extend(['moveTo', x, y]);
  }

  lineTo(x: number, y: number): void {
    this.#extend(['lineTo', x, y]);
  }

  quadraticCurveTo(...values: number[]): void {
    this.#extend(['quadraticCurveTo', ...values]);
  }

  bezierCurveTo(...values: number[]): void {
    this.#extend(['bezierCurveTo', ...values]);
  }

  arcTo(x1: number, y1: number, x2: number, y2: number, radius: number): void {
    this.#extend(['arcTo', x1, y1, x2, y2, checked(radius)]);
  }

  arc(x: number, y: number, radius: number, from: number, to: number, isBackwards = false): void {
    this.ellipse(x, y, radius, radius, 0, from, to, isBackwards);
  }

  // prettier-ignore
  ellipse(
    x: number, y: number, rx: number, ry: number, turn: number, from: number, to: number,
    isBackwards = false,
  ): void {
    this.#extend(['ellipse', x, y, checked(rx), checked(ry), turn, from, to, isBackwards ? 1 : 0]);
  }

  rect(x: number, y: number, width: number, height: number): void {
    this.#extend(['rect', x, y, width, height]);
  }

  roundRect(
    x: number,
    y: number,
    width: number,
    height: number,
    radii: number | number[] = 0,
  ): void {
    const { 0: a = 0, 1: b = a, 2: c = a, 3: d = b } = Array.isArray(radii) ? radii : [radii];
    checked(Math.min(a, b, c, d));
    this.#extend(['roundRect', x, y, width, height, a, b, c, d]);
  }

  clip(rule?: string): void {
    const outline = [['setTransform', ...(this.#firstMatrix ?? IDENTITY)], ...this.#path];
    const clips = (this.#effects?.clips ?? []) as unknown[];
    this.#setEffect('clips', [...clips, { outline, isEvenOdd: rule === 'evenodd' }]);
  }

  fill(rule?: string): void {
    const effects = rule === 'evenodd' ? { ...this.#effects, isEvenOdd: true } : this.#effects;
    this.#paint({ outline: this.#outline(), fill: this.fillStyle, matrix: this.#matrix, effects });
  }

  stroke(): void {
    const outline = this.#outline();
    const last = this.canvas.open;
    const stroke = this.strokeStyle;
    if (last?.outline === outline && !last.stroke && this.#isAsNow(last, stroke)) {
      if (--limits.shapes.left < 0) limits.tooManyShapes();
      last.stroke = stroke;
      last.weight = this.#weight;
    } else {
      this.#strokeWith({ outline });
    }
  }

  strokeRect(x: number, y: number, width: number, height: number): void {
    this.#strokeWith({ outline: [['rect', x, y, width, height]] });
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    const outline: Segment[] = [['rect', x, y, width, height]];
    this.#paint({ outline, fill: this.fillStyle, matrix: this.#matrix, effects: this.#effects });
  }

  clearRect(x: number, y: number, width: number, height: number): void {
    const clips = this.#effects?.clips;
    if (!clips && this.#isWhole(x, y, width, height)) return this.canvas.clear();
    const effects = { clips, globalCompositeOperation: 'destination-out' };
    const outline: Segment[] = [['rect', x, y, width, height]];
    this.canvas.add({ outline, fill: 'black', matrix: this.#matrix, effects });
  }

  strokeText(words: unknown, x: number, y: number): void {
    this.#strokeWith({ text: [String(words), x, y, this.font, this.textAlign, this.textBaseline] });
  }

  fillText(words: unknown, x: number, y: number): void {
    const text = [String(words), x, y, this.font, this.textAlign, this.textBaseline] as const;
    const last = this.canvas.open;
    const fill = this.fillStyle;
    const isOutlined = last?.text && !last.fill && String(last.text) === String(text);
    if (isOutlined && this.#isAsNow(last, fill)) last.fill = fill;
    else this.#paint({ text, fill, matrix: this.#matrix, effects: this.#effects });
  }

  measureText(words: unknown): Partial<TextMetrics> {
    const { size, style, font } = readFont(this.font);
    const width = widthOf(String(words), size, style, font);
    return {
      width,
      actualBoundingBoxLeft: 0,
      actualBoundingBoxRight: width,
      actualBoundingBoxAscent: ASCENT * size,
      actualBoundingBoxDescent: DESCENT * size,
      fontBoundingBoxAscent: ASCENT * size,
      fontBoundingBoxDescent: DESCENT * size,
    };
  }

  drawImage(image: ImageSource, ...values: number[]): void {
    const source = image.snapshot();
    const { width, height } = source.layer;
    if (values.length === 2) values.push(width, height);
    if (values.length === 4) values.unshift(0, 0, width, height);
    this.#paint({ image: [source.id, ...values], matrix: this.#matrix, effects: this.#effects });
    this.canvas.uses(source);
  }

  createImageData(width: number | RecordedImageData, height = 0): RecordedImageData {
    return typeof width === 'object'
      ? new RecordedImageData(width.width, width.height)
      : new RecordedImageData(width, height);
  }

  getImageData(x: number, y: number, width: number, height: number): RecordedImageData {
    const [wide, high] = [Math.floor(width), Math.floor(height)];
    if (!(wide > 0 && high > 0)) return new RecordedImageData(wide, high);
    limits.checkSize(wide, high);
    return new RecordedImageData(this.canvas.read(Math.trunc(x), Math.trunc(y), wide, high), wide);
  }

  putImageData(
    { data, width, height }: RecordedImageData,
    x: number,
    y: number,
    ...part: number[]
  ): void {
    const [left = 0, top = 0, wide = width, high = height] = part;
    const box = [left, top, Math.min(wide, width - left), Math.min(high, height - top)];
    if (data.length > 0) this.canvas.write(data, width, Math.trunc(x), Math.trunc(y), box);
  }

  /** Gives a function that sets this context's style to the one that `other` has now. */
  #takeStyleOf(other: RecordingContext): () => void {
    const { fillStyle, strokeStyle, font, textAlign, textBaseline } = other;
    const weight = other.#weight;
    const matrix = other.#matrix;
    const effects = other.#effects;
    return () => {
      Object.assign(this, { fillStyle, strokeStyle, font, textAlign, textBaseline });
      this.#weight = weight;
      this.#matrix = matrix;
      this.#effects = effects;
    };
  }

  #setEffect(name: string, value: unknown): void {
    if (this.#effects?.[name] === value) return;
    const effects = { ...this.#effects, [name]: value };
    if (value === undefined) delete effects[name];
    this.#effects = Object.keys(effects).length > 0 ? effects : undefined;
  }

  #extend(segment: Segment): void {
    if (this.#isPathTaken) this.#path = this.#path.slice();
    this.#isPathTaken = false;
    const path = this.#path;
    if (path.length === 0) this.#firstMatrix = this.#matrix;
    else if (this.#matrix !== this.#lastMatrix) {
      path.push(['setTransform', ...(this.#matrix ?? IDENTITY)]);
    }
    this.#lastMatrix = this.#matrix;
    if (path.push(segment) > limits.MAX_PATH_POINTS) limits.tooManyPoints();
  }

  #outline(): readonly Segment[] {
    this.#isPathTaken = true;
    if (this.#matrix === this.#firstMatrix) return this.#path;
    return [['setTransform', ...(this.#firstMatrix ?? IDENTITY)], ...this.#path];
  }

  /** Can this paint join that operation? Only a plain colour needs no more work. */
  #isAsNow({ matrix, effects }: Operation, paint: unknown): boolean {
    return matrix === this.#matrix && effects === this.#effects && typeof paint === 'string';
  }

  #isWhole(x: number, y: number, width: number, height: number): boolean {
    const { canvas } = this;
    return (
      !this.#matrix && x <= 0 && y <= 0 && x + width >= canvas.width && y + height >= canvas.height
    );
  }

  /** For a fill of the whole canvas, how much of what is there it hides. 0 if that can't be told. */
  #washOf({ outline = [], fill, effects = {} }: Operation): number | undefined {
    const { 1: x = 0, 2: y = 0, 3: width = 0, 4: height = 0 } = outline[0] ?? [];
    if (!fill || outline.length > 1 || !this.#isWhole(x, y, width, height)) return undefined;
    const isPlain = Object.entries(effects).every(
      ([name, value]) => name.startsWith('line') || value === 'destination-out',
    );
    const opacity = isPlain && typeof fill === 'string' && /^rgba\(.*,([\d.]+)\)$/.exec(fill)?.[1];
    return Math.min(1, Number(opacity || 0));
  }

  #strokeWith(shape: Operation): void {
    const { strokeStyle: stroke } = this;
    this.#paint({
      ...shape,
      stroke,
      weight: this.#weight,
      matrix: this.#matrix,
      effects: this.#effects,
    });
  }

  #paint(operation: Operation): void {
    if (--limits.shapes.left < 0) limits.tooManyShapes();
    const opacity = operation.outline?.[0]?.[0] === 'rect' ? this.#washOf(operation) : undefined;
    this.canvas.add(operation, opacity);
    const paint = operation.fill ?? operation.stroke;
    if (typeof paint !== 'object') return;
    const side = operation.fill ? 'fill' : 'stroke';
    if (paint instanceof Pattern) {
      operation[side] = { image: paint.source.id, repeat: paint.repeat };
      this.canvas.uses(paint.source);
    } else if (!(paint instanceof Gradient)) {
      // A p5.Color, which a canvas reads as its text.
      operation[side] = String(paint as unknown as string);
    }
  }
}

function checked(radius: number): number {
  if (radius < 0) throw new RangeError(`A radius can't be negative, as ${radius} is.`);
  return radius;
}
