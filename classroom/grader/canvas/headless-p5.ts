import type p5 from 'p5';
import type { Graphics, Sprite } from '#framework';
import { importedP5, provideP5 } from '../../../framework/machinery/p5/game-members.ts';
import { World } from '../../../framework/machinery/p5/world.ts';
import type { Drawing, PixelHost, Snapshot } from './drawing.ts';
import { makeLazy } from './lazy-layer.ts';
import { ASCENT, DESCENT } from './lettering.ts';
import { RecordingCanvas, snapshotOf } from './recording-canvas.ts';
import type { ImageSource } from './recording-context.ts';
import { standInPage } from './stand-in-page.ts';

/** What `p5Script()` evaluates to. */
export type P5Loader = (page: object) => typeof p5;

/** Gives every `World` the real p5 on recording canvases. Returns what `import 'p5'` gets. */
export function useHeadlessP5(load: P5Loader, host: PixelHost): () => typeof p5 {
  let imported: typeof p5 | undefined;
  function loaded(): typeof p5 {
    if (imported) return imported;
    const page = standInPage();
    // p5 replaces these two with slow copies of its own.
    const [toString, assign] = [Reflect.get(Function.prototype, 'toString'), Object.assign];
    const P5 = load(page);
    Function.prototype.toString = toString;
    Object.assign = assign;
    adapt(P5);
    provideP5(P5, {
      page: page as never,
      imageOf: ({ url, size }) =>
        sourceOf(snapshotOf({ width: 0, height: 0, ...size, url })) as never,
      stamp,
      prepareLayer: (layer) => makeLazy(layer, P5),
    });
    return (imported = importedP5(P5));
  }

  RecordingCanvas.host = host;
  World.createSketch = (world) => {
    loaded();
    return World.createSketch(world);
  };
  return loaded;
}

/** Draws one frame of a world's game. */
export function record(world: World): Drawing {
  const canvas = canvasOf(world.sketch.g);
  canvas.isScreen = true;
  world.draw();
  return canvas.drawing();
}

const COMMON_CALLS = `background fill stroke strokeWeight line point rect square circle ellipse arc
  triangle quad text image stamp push pop translate rotate scale`.split(/\s+/);
const IDLE = Object.fromEntries(COMMON_CALLS.map((name) => [name, { value(): void {} }]));

/** Runs a game's `draw` for its side effects, which is quick since most calls then do nothing. */
export function pretendToDraw(world: World): void {
  world.draw((g) => world.game?.draw(Object.create(g, IDLE)));
}

function canvasOf(g: Graphics): RecordingCanvas {
  return g.drawingContext.canvas;
}

function sourceOf(snapshot: Snapshot): ImageSource {
  return { snapshot: () => snapshot };
}

const stamped = new WeakMap<Sprite, ImageSource>();
const spareGraphics: (Graphics & p5.Graphics)[] = [];

function stamp(g: Graphics, sprite: Sprite, x: number, y: number): void {
  const { bounds } = sprite;
  let source = stamped.get(sprite);
  if (!source) {
    const graphics = spareGraphics.pop() ?? g.createGraphics(1, 1);
    graphics.resizeCanvas(bounds.width, bounds.height);
    graphics.push();
    graphics.translate(-bounds.x, -bounds.y);
    sprite.draw(graphics);
    graphics.pop();
    stamped.set(sprite, (source = sourceOf(canvasOf(graphics).snapshot(true))));
    spareGraphics.push(graphics);
  }
  g.drawingContext.drawImage(source, x + bounds.x, y + bounds.y);
}

interface Renderer {
  _pInst: { _colorMode: string; _colorMaxes: { rgb: number[] }; color: p5['color'] };
  _textSize: number;
  _setFill(css: string): void;
  _setStroke(css: string): void;
}

function adapt(P5: typeof p5): void {
  const known = new Map<string, string>();

  /** Reading a colour is most of p5's work for a shape, so it is asked for each only once. */
  function cssOf({ _pInst: g }: Renderer, values: unknown[]): string {
    const first = values[0];
    const isPlain = typeof first !== 'object' && g._colorMode === 'rgb';
    const isName = typeof first === 'string' && values.length === 1;
    const key = isName
      ? first
      : isPlain
        ? `${typeof first} ${values.join()}/${g._colorMaxes.rgb.join()}`
        : '';
    let css = known.get(key);
    if (css === undefined) {
      css = String(Reflect.apply(g.color, g, values));
      if (key && known.size < 10_000) known.set(key, css);
    }
    return css;
  }

  Object.assign(Reflect.get(P5, 'Renderer2D').prototype, {
    fill(this: Renderer, ...values: unknown[]) {
      this._setFill(cssOf(this, values));
    },
    stroke(this: Renderer, ...values: unknown[]) {
      this._setStroke(cssOf(this, values));
    },
    // p5 measures these with elements of the page.
    textAscent(this: Renderer) {
      return Math.round(ASCENT * this._textSize);
    },
    textDescent(this: Renderer) {
      return Math.round(DESCENT * this._textSize);
    },
  });
}
