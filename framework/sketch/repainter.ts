import type p5 from 'p5';
import type { Graphics, Sprite } from '../game/graphics.ts';
import { methodsThatReport, type Call } from './call.ts';
import type { Drawable } from '../shapes/drawable.ts';

type Stroke = Call | readonly ['stamp', Sprite, number, number];

/** A browser may throw away the canvas of a page in the background, so no picture is kept longer. */
const MAX_FRAMES_KEPT = 60;

/**
 * Leaves the canvas alone in a frame that makes the same calls as the one before, as most frames
 * do. It holds each call back until one differs, and then catches up.
 */
export class Repainter {
  private readonly graphics: Graphics;
  private earlier: readonly Stroke[] = [];
  private strokes: Stroke[] = [];
  private isPainting = false;
  private framesKept = Infinity;
  /** A picture that uses more of p5 than `Graphics` can't be compared, so it gets p5 itself. */
  private hasBorrowed = false;

  constructor(private readonly sketch: Graphics & p5) {
    const rest = new Proxy({}, { get: (_, name) => this.borrow(name) });
    this.graphics = Object.setPrototypeOf(
      {
        ...methodsThatReport((call) => this.note(call)),
        stamp: (sprite: Sprite, x: number, y: number) => this.note(['stamp', sprite, x, y]),
      },
      rest,
    );
  }

  /** The text in the latest frame, apart from any in its sprites. */
  get words(): string {
    return this.strokes
      .filter((stroke) => stroke[0] === 'text')
      .map((stroke) => String(stroke[1]))
      .join(' ');
  }

  /** Returns whether it had to paint. */
  show(picture: Drawable): boolean {
    [this.earlier, this.strokes, this.isPainting] = [this.strokes, [], false];
    if (this.hasBorrowed || ++this.framesKept > MAX_FRAMES_KEPT) this.catchUp();
    picture.draw(this.hasBorrowed ? this.sketch : this.graphics);
    if (this.strokes.length !== this.earlier.length) this.catchUp();
    if (this.isPainting) this.sketch.pop();
    return this.isPainting;
  }

  /** The canvas no longer shows just what was noted, so the next frame must be painted. */
  forget(): void {
    this.framesKept = Infinity;
  }

  private note(stroke: Stroke): void {
    if (!this.isPainting && !isSame(stroke, this.earlier[this.strokes.length])) this.catchUp();
    this.strokes.push(stroke);
    if (this.isPainting) this.paint(stroke);
  }

  /** Gives a member of p5 that `note` never hears of. Anything but a plain value may paint. */
  private borrow(name: string | symbol): unknown {
    const member: unknown = Reflect.get(this.sketch, name);
    if (isPlain(member)) return member;
    this.catchUp();
    this.hasBorrowed = true;
    return typeof member === 'function' ? member.bind(this.sketch) : member;
  }

  private catchUp(): void {
    if (this.isPainting) return;
    this.isPainting = true;
    this.framesKept = 0;
    this.sketch.clear();
    this.sketch.push();
    for (const stroke of this.strokes) this.paint(stroke);
  }

  private paint(stroke: Stroke): void {
    Reflect.apply(this.sketch[stroke[0]], this.sketch, stroke.slice(1));
  }
}

/** A sprite never changes. Any other object, such as a list of colours, may have. */
function isSame(stroke: Stroke, other: Stroke | undefined): boolean {
  const isFixed = stroke[0] === 'stamp' || stroke.every(isPlain);
  return (
    isFixed && stroke.length === other?.length && stroke.every((part, at) => part === other[at])
  );
}

function isPlain(value: unknown): boolean {
  return typeof value !== 'object' && typeof value !== 'function';
}
