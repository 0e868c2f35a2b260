import type { Size } from '../../../framework/shapes/point.ts';
import { cssColour, opacityOf } from './colour.ts';
import type { Lettering, Mark, Matrix } from './mark.ts';
import type { Call } from '../../../framework/sketch/call.ts';

interface Style extends Omit<Lettering, 'words'> {
  /** Until a colour is set, p5 has one default for shapes and another for text. */
  readonly fill: string | undefined;
  readonly stroke: string | undefined;
  readonly weight: number;
  readonly centred: boolean;
  readonly textSize: number;
  readonly matrix: Matrix | undefined;
}

const NONE = 'transparent';

/** Follows drawing calls as p5 would, and turns each one that paints into a mark. */
export class Pen {
  readonly marks: Mark[] = [];
  private readonly saved: Style[] = [];
  private corners: number[] = [];
  private style: Style = {
    fill: undefined,
    stroke: undefined,
    weight: 1,
    centred: false,
    textSize: 12,
    font: 'sans-serif',
    style: 'normal',
    align: 'left',
    baseline: 'alphabetic',
    matrix: undefined,
  };

  constructor(private readonly canvas: Size) {}

  follow([method, ...values]: Call): void {
    const numbers = values.map((value) => (typeof value === 'number' ? value : NaN));
    const [x = NaN, y = NaN, width = NaN, height = width] = numbers;
    const word = String(values[0]);
    switch (method) {
      case 'fill':
        return this.set({ fill: cssColour(values) });
      case 'noFill':
        return this.set({ fill: NONE });
      case 'stroke':
        return this.set({ stroke: cssColour(values) });
      case 'noStroke':
        return this.set({ stroke: NONE });
      case 'strokeWeight':
        return this.set({ weight: x });
      case 'rectMode':
        return this.set({ centred: word === 'center' });
      case 'textSize':
        return this.set({ textSize: x });
      case 'textFont':
        return this.set({ font: word });
      case 'textStyle':
        return this.set({ style: word });
      case 'textAlign':
        if (typeof values[1] === 'string') this.set({ baseline: values[1] });
        return this.set({ align: word });
      case 'push':
        return void this.saved.push(this.style);
      case 'pop':
        return this.set(this.saved.pop() ?? {});
      case 'translate':
        return this.transform([1, 0, 0, 1, x, y]);
      case 'rotate':
        return this.transform([Math.cos(x), Math.sin(x), -Math.sin(x), Math.cos(x), 0, 0]);
      case 'scale':
        return this.transform([x, 0, 0, Number.isNaN(y) ? x : y, 0, 0]);
      case 'background':
        return this.background(cssColour(values));
      case 'point':
        return this.paint('path', [x, y, x, y], NONE);
      case 'line':
        return this.paint('path', numbers, NONE);
      case 'circle':
      case 'ellipse':
        return this.paint('ellipse', [x, y, width, Number.isNaN(height) ? width : height]);
      case 'arc':
        return this.paint('ellipse', numbers.slice(0, 6));
      case 'rect':
        return this.rectangle(x, y, width, height, numbers.slice(4));
      case 'square':
        return this.rectangle(x, y, width, width, numbers.slice(3));
      case 'triangle':
        return this.paint('polygon', numbers);
      case 'beginShape':
        return void (this.corners = []);
      case 'vertex':
        return void this.corners.push(x, y);
      case 'endShape':
        return this.paint(word === 'close' ? 'polygon' : 'path', [...this.corners]);
      case 'text':
        return this.write(word, y, width);
    }
  }

  private set(change: Partial<Style>): void {
    this.style = { ...this.style, ...change };
  }

  private transform([p, q, r, s, dx, dy]: Matrix): void {
    const [a, b, c, d, x, y] = this.style.matrix ?? [1, 0, 0, 1, 0, 0];
    const [left, top] = [a * dx + c * dy + x, b * dx + d * dy + y];
    this.set({ matrix: [a * p + c * q, b * p + d * q, a * r + c * s, b * r + d * s, left, top] });
  }

  private background(fill: string): void {
    const values = [0, 0, this.canvas.width, this.canvas.height];
    if (opacityOf(fill) > 0) this.marks.push({ shape: 'rect', values, fill });
  }

  private rectangle(x: number, y: number, width: number, height: number, radii: number[]): void {
    const corner = this.style.centred ? [x - width / 2, y - height / 2] : [x, y];
    this.paint('rect', [...corner, width, height, ...radii.filter(Number.isFinite)]);
  }

  private write(words: string, x: number, y: number): void {
    const { fill = 'black', stroke = NONE, textSize, font, style, align, baseline } = this.style;
    if (words.trim() === '') return;
    this.paint('text', [x, y, textSize], fill, stroke, { words, font, style, align, baseline });
  }

  private paint(
    shape: Mark['shape'],
    values: number[],
    fill = this.style.fill ?? 'white',
    stroke = this.style.stroke ?? 'black',
    text?: Lettering,
  ): void {
    const { weight, matrix } = this.style;
    const filled = opacityOf(fill) > 0;
    const stroked = opacityOf(stroke) > 0 && weight > 0;
    if (!(filled || stroked) || !values.every(Number.isFinite)) return;
    this.marks.push({
      shape,
      values,
      ...(filled && { fill }),
      ...(stroked && { stroke, weight }),
      ...(matrix && { matrix }),
      ...(text && { text }),
    });
  }
}
