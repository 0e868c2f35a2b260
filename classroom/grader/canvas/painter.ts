import type { Segment } from './drawing.ts';
import type { Frame, FrameImages } from './frame.ts';
import type { Gradient, Mark, Pattern } from './mark.ts';

type Context = CanvasRenderingContext2D;

/** Plays marks on a real canvas: Node's for the grader's pixels, and a page's for a replay. */
export abstract class Painter {
  protected abstract createContext(width: number, height: number): Context;

  protected abstract decode(key: string, url: string): CanvasImageSource | undefined;

  /** Paints a text mark. The context has its transform and its colours. */
  protected abstract write(context: Context, mark: Mark): void;

  /** The canvas must be blank, and `scale` times the frame's size. */
  paint(context: Context, { marks, images = {} }: Frame, scale = 1): void {
    const painted = new Map<string, CanvasImageSource | undefined>();
    this.paintMarks(context, marks, scale, (key) => this.imageOf(key, images, painted));
  }

  private imageOf(
    key: string,
    images: FrameImages,
    painted: Map<string, CanvasImageSource | undefined>,
  ): CanvasImageSource | undefined {
    const picture = images[key];
    if (!picture || painted.has(key)) return painted.get(key);
    const { size, url, stored } = picture;
    const file = url ? this.decode(key, url) : undefined;
    if (url && !stored) return painted.set(key, file).get(key);
    const context = this.createContext(size.width, size.height);
    if (file) context.drawImage(file, 0, 0, size.width, size.height);
    this.paintMarks(context, picture.marks ?? [], 1, (inner) =>
      this.imageOf(inner, images, painted),
    );
    return painted.set(key, context.canvas).get(key);
  }

  private paintMarks(
    context: Context,
    marks: readonly Mark[],
    scale: number,
    imageOf: (key: string) => CanvasImageSource | undefined,
  ): void {
    const styleOf = (paint: Gradient | Pattern): CanvasGradient | CanvasPattern | undefined => {
      if (!('image' in paint)) return gradientOf(context, paint);
      const image = imageOf(paint.image);
      return (image && context.createPattern(image, paint.repeat)) ?? undefined;
    };

    context.lineCap = 'round';
    for (const mark of marks) {
      const { clips, lineDash, isEvenOdd, fillStyle, strokeStyle, ...settings } =
        mark.effects ?? {};
      if (mark.effects) {
        context.save();
        for (const clip of clips ?? []) {
          trace(context, clip.outline, scale);
          context.clip(clip.isEvenOdd ? 'evenodd' : 'nonzero');
        }
        Object.assign(context, settings);
        if (lineDash) context.setLineDash([...lineDash]);
        // A shadow ignores the transform.
        for (const name of ['shadowBlur', 'shadowOffsetX', 'shadowOffsetY'] as const) {
          context[name] *= scale;
        }
      }
      place(context, mark.matrix, scale);
      if (mark.fill) context.fillStyle = (fillStyle && styleOf(fillStyle)) ?? mark.fill;
      if (mark.stroke) context.strokeStyle = (strokeStyle && styleOf(strokeStyle)) ?? mark.stroke;
      if (mark.weight) context.lineWidth = mark.weight;

      if (mark.text) {
        this.write(context, mark);
      } else if (mark.image) {
        const [x = 0, y = 0, w = 0, h = 0, fromX = 0, fromY = 0, fromW = 0, fromH = 0] =
          mark.values;
        const image = imageOf(mark.image);
        if (image) context.drawImage(image, fromX, fromY, fromW, fromH, x, y, w, h);
      } else {
        trace(context, mark.outline ?? outlineOf(mark), scale);
        if (mark.outline) place(context, mark.matrix, scale);
        if (mark.fill) context.fill(isEvenOdd ? 'evenodd' : 'nonzero');
        if (mark.stroke) context.stroke();
      }
      if (mark.effects) context.restore();
    }
  }
}

function place(context: Context, matrix: readonly number[] | undefined, scale: number): void {
  const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = matrix ?? [];
  context.setTransform(a * scale, b * scale, c * scale, d * scale, x * scale, y * scale);
}

function trace(context: Context, outline: readonly Segment[], scale: number): void {
  context.beginPath();
  for (const [method, ...values] of outline) {
    if (method === 'setTransform') place(context, values, scale);
    else Reflect.apply(context[method], context, argumentsOf(method, values));
  }
}

function argumentsOf(method: Segment[0], values: number[]): unknown[] {
  if (method === 'roundRect') return [...values.slice(0, 4), values.slice(4)];
  return method === 'ellipse' ? [...values.slice(0, 7), values[7] === 1] : values;
}

function outlineOf({ shape, values }: Mark): Segment[] {
  const [x = 0, y = 0, width = 0, height = 0] = values;
  if (shape === 'rect') return [[values.length > 4 ? 'roundRect' : 'rect', ...values]];
  if (shape === 'ellipse') {
    return [['ellipse', x, y, width / 2, height / 2, 0, 0, 2 * Math.PI, 0], ['closePath']];
  }
  const outline: Segment[] = [['moveTo', x, y]];
  for (let at = 2; at < values.length; at += 2) {
    outline.push(['lineTo', ...values.slice(at, at + 2)]);
  }
  return shape === 'polygon' ? [...outline, ['closePath']] : outline;
}

function gradientOf(
  context: Context,
  { kind, values, stops }: Gradient,
): CanvasGradient | undefined {
  const gradient: CanvasGradient = Reflect.apply(context[kind], context, values);
  try {
    for (const [offset, colour] of stops) gradient.addColorStop(offset, colour);
    return gradient;
  } catch {
    // A stop is not a colour.
    return undefined;
  }
}
