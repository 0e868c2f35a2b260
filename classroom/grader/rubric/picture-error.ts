import { AssertionError } from 'chai';
import type { Point } from '#framework';
import { host } from '#host';
import type { Frame } from '../canvas/frame.ts';
import type { Box } from '../canvas/mark.ts';
import { putPixels } from '../canvas/pixel-painter.ts';
import { pixelsOf } from './pixels.ts';

/** A frame to show with a failure. */
export interface Exhibit {
  readonly frame: Frame;
  /** What the outlines mean, or which game this is. */
  readonly caption: string;
  /** The places to outline. */
  readonly places?: readonly (Box & { readonly isRound?: boolean })[];
}

/** An exhibit as pages show it. */
export interface Picture {
  readonly caption: string;
  /** A `data:` address. */
  readonly image: string;
}

const MAX_SIDE_PX = 600;

/** A failure of a picture test. Pages show its frames, and a terminal only its words. */
export class PictureError extends AssertionError<{
  expected: string;
  actual: string;
  showDiff: true;
}> {
  /** What sort of fault it is. `PictureTests` charges each kind to the first test that finds it. */
  kinds: readonly string[] = [];
  /** Other kinds of fault, any of which would bring this one about. */
  follows: readonly string[] = [];
  readonly #exhibits: readonly Exhibit[];

  constructor(message: string, expected: string, actual: string, ...exhibits: Exhibit[]) {
    super(message, { expected, actual, showDiff: true });
    this.#exhibits = exhibits;
  }

  ofKind(kinds: readonly string[], follows: readonly string[] = []): this {
    return Object.assign(this, { kinds, follows });
  }

  pictures(): Picture[] {
    return this.#exhibits.map((exhibit) => ({ caption: exhibit.caption, image: imageOf(exhibit) }));
  }
}

/** The faults that a look at the picture returns, or the one that it throws. */
export function faultsOf(look: () => PictureError[] | void): PictureError[] {
  try {
    return look() ?? [];
  } catch (error) {
    if (error instanceof PictureError) return [error];
    throw error;
  }
}

export function expectNoFaults([first]: readonly PictureError[]): void {
  if (first) throw first;
}

/** A place on the canvas, for a message. */
export function pointInWords({ x, y }: Point): string {
  return `x ${Math.round(x)}, y ${Math.round(y)}`;
}

function imageOf({ frame, places = [] }: Exhibit): string {
  const { width, height, data } = pixelsOf(frame);
  const whole = host.canvas.createContext(width, height);
  putPixels(whole, data);

  const scale = Math.min(1, MAX_SIDE_PX / Math.max(frame.size.width, frame.size.height));
  // The margin lets an outline show where it runs along the edge of the canvas, or just past it.
  const margin = 12;
  const [across, down] = [frame.size.width * scale, frame.size.height * scale];
  const context = host.canvas.createContext(
    Math.ceil(across) + 2 * margin,
    Math.ceil(down) + 2 * margin,
  );
  context.translate(margin, margin);
  context.drawImage(whole.canvas, 0, 0, across, down);
  for (const { left, top, right, bottom, isRound } of places) {
    const [wide, high] = [(right - left) * scale, (bottom - top) * scale];
    context.roundRect(left * scale, top * scale, wide, high, isRound ? wide / 2 : 0);
  }
  // Black under magenta shows on any background.
  Object.assign(context, { strokeStyle: 'black', lineWidth: 5 }).stroke();
  Object.assign(context, { strokeStyle: 'magenta', lineWidth: 2.5 }).stroke();
  return host.canvas.encode(context);
}
