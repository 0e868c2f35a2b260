import type { Frame } from '../canvas/frame.ts';
import type { Mark } from '../canvas/mark.ts';
import { Painter } from '../canvas/painter.ts';

const MAX_SIDE_PX = 2000;

/** Paints recorded frames in a page, with its real fonts. */
export class PagePainter extends Painter {
  private readonly decoded = new Map<string, HTMLImageElement>();

  /** `onDecoded` is called when an image is ready that an earlier frame had to do without. */
  constructor(private readonly onDecoded: () => void) {
    super();
  }

  show(canvas: HTMLCanvasElement, frame: Frame): void {
    const { width, height } = frame.size;
    const scale = Math.min(devicePixelRatio, MAX_SIDE_PX / Math.max(width, height));
    canvas.width = width * scale;
    canvas.height = height * scale;
    this.paint(canvas.getContext('2d') as CanvasRenderingContext2D, frame, scale);
  }

  protected createContext(width: number, height: number): CanvasRenderingContext2D {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    return canvas.getContext('2d') as CanvasRenderingContext2D;
  }

  protected decode(key: string, src: string): CanvasImageSource | undefined {
    const image =
      this.decoded.get(key) ?? Object.assign(new Image(), { onload: this.onDecoded, src });
    this.decoded.set(key, image);
    return image.naturalWidth > 0 ? image : undefined;
  }

  protected write(context: CanvasRenderingContext2D, { text, values, fill, stroke }: Mark): void {
    if (!text) return;
    const [x = 0, y = 0, size] = values;
    const font = `${text.style} ${size}px ${text.font}`;
    Object.assign(context, { font, textAlign: text.align, textBaseline: text.baseline });
    if (stroke) context.strokeText(text.words, x, y);
    if (fill) context.fillText(text.words, x, y);
  }
}
