import type p5 from 'p5';
import type { Graphics } from '../../game/graphics.ts';
import { checkSize, MAX_SHAPES, shapes } from './limits.ts';
import { Refusal } from './refusals.ts';
import type { World, WorldSketch } from './world.ts';

/** The parts of p5 that it doesn't document. Its version is pinned. */
export interface Internals {
  _loop: boolean;
  _start(): void;
  _startListener: (() => void) | null;
  _events: Record<string, (() => void) | null>;
  _elements: unknown[];
  _styles: unknown[];
  _colorMode: string;
  _colorMaxes: Record<string, number[]>;
  _angleMode: string;
  _lcg_random_state: number | null;
  _gaussian_previous: boolean;
  _renderer: Record<string, unknown> & { push(): unknown; pop(style: unknown): void };
}

export type RunningP5 = Graphics & Internals;

/** One game's instance of p5. It has no loop and hears no events: its world drives it. */
export class GameSketch implements WorldSketch {
  readonly g: RunningP5;
  words: string[] = [];
  noise: WorldSketch['noise'];
  readonly remove: () => void;
  /** How many `save()` calls of this frame are still open. */
  private saves = 0;

  /** `members` come from `provideP5()`. */
  constructor(
    private readonly P5: typeof p5,
    page: Pick<Window, 'document' | 'removeEventListener'>,
    members: object,
    private readonly world: World,
  ) {
    const stopLoop = (sketch: Internals): void => void (sketch._loop = false);
    const g = new P5(stopLoop, page.document.createElement('div')) as RunningP5;
    // p5 would wait until the page has loaded, and a game's constructor may need it before that.
    if (g._startListener) g._start();
    for (const [name, listener] of Object.entries({ ...g._events, load: g._startListener })) {
      if (listener) page.removeEventListener(name, listener);
    }
    this.remove = g.remove.bind(g);
    for (const name of Object.keys(g)) {
      if (Object.hasOwn(members, name)) Reflect.deleteProperty(g, name);
    }
    this.g = Object.setPrototypeOf(g, members);
    this.countSaves(g.drawingContext);
    this.noise = { seed: world.seed, octaves: 4, falloff: 0.5 };
  }

  /** Starts blank, and leaves no style behind, even after a `push()` with no `pop()`. */
  drawFrame(draw: (g: Graphics) => void): void {
    const { g } = this;
    const { _renderer: renderer, _styles, _colorMode, _angleMode, _lcg_random_state } = g;
    const _colorMaxes = g._colorMaxes;
    const { _curveTightness, _cachedBlendMode } = renderer;
    const { noise } = this;
    this.fit();
    this.words = [];
    g.clear();
    const style = renderer.push();
    this.saves = 0;
    g._styles = [];
    g._colorMaxes = Object.fromEntries(
      Object.entries(_colorMaxes).map(([mode, maxes]) => [mode, [...maxes]]),
    );
    g._lcg_random_state = null;
    shapes.left = MAX_SHAPES;
    try {
      draw(g);
    } finally {
      shapes.left = Infinity;
      while (this.saves > 0) g.drawingContext.restore();
      this.saves = 1;
      renderer.pop(style);
      Object.assign(g, { _styles, _colorMode, _colorMaxes, _angleMode, _lcg_random_state });
      Object.assign(renderer, { _curveTightness, _cachedBlendMode });
      renderer._isErasing = renderer._clipping = false;
      this.noise = noise;
    }
  }

  private fit(): void {
    const { g, world } = this;
    const { width, height } = world.size ?? { width: NaN, height: NaN };
    if (!(width >= 0 && height >= 0)) {
      throw new Refusal(
        'A game needs a size, such as { width: 400, height: 300 }, or p.createCanvas(400, 300).',
      );
    }
    if (width === g.width && height === g.height) return;
    checkSize(width, height);
    this.P5.prototype.resizeCanvas.call(g, width, height, true);
  }

  private countSaves(context: CanvasRenderingContext2D): void {
    const [save, restore] = [context.save.bind(context), context.restore.bind(context)];
    context.save = () => {
      this.saves++;
      save();
    };
    context.restore = () => {
      if (this.saves === 0) return;
      this.saves--;
      restore();
    };
  }
}
