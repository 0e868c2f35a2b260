import type p5 from 'p5';
import { STEP_MS } from '../../game/game.ts';
import type { Graphics, Sprite } from '../../game/graphics.ts';
import type { Size } from '../../shapes/point.ts';
import { findAsset, type Asset } from './assets.ts';
import { readableColour } from './colour-text.ts';
import { GamePromise } from './game-promise.ts';
import { GameSketch, type RunningP5 } from './game-sketch.ts';
import { checkSize } from './limits.ts';
import { LoadedSound } from './loaded-sound.ts';
import * as refusals from './refusals.ts';
import { World, type WorldSketch } from './world.ts';

const { refuse, refusing } = refusals;

const BUTTONS = ['left', 'right', 'center'];

/** What the page and the grader each do in their own way. */
export interface Platform {
  readonly page: Pick<Window, 'document' | 'removeEventListener'>;
  imageOf(asset: Asset): CanvasImageSource;
  stamp(g: Graphics, sprite: Sprite, x: number, y: number): void;
  /** Makes a new canvas keep to limits.ts, unless it does so by itself. */
  limit?(context: CanvasRenderingContext2D): void;
  prepareLayer?(layer: p5.Graphics): void;
}

/** Lets every `World` make its sketch from this p5. */
export function provideP5(P5: typeof p5, platform: Platform): void {
  const methods = gameMethods(P5.prototype, platform);
  const members = Object.assign(Object.create(P5.prototype), methods);
  const define = (name: string, get: () => unknown, set = (): void => {}): void =>
    void Object.defineProperty(members, name, { get, set });

  for (const [name, read] of Object.entries(VARIABLES)) define(name, () => read(World.active));
  for (const [name, advice] of refusals.VARIABLES) define(name, () => refuse(name, advice));
  for (const [name, advice] of refusals.CALLBACKS) {
    define(
      name,
      () => undefined,
      () => refuse(name, advice),
    );
  }
  // In p5 2, `mouseButton` is an object. Here it is text, whose `left` would quietly be undefined.
  for (const name of BUTTONS) {
    Object.defineProperty(String.prototype, name, {
      configurable: true,
      get(this: string) {
        const isButton = World.current && BUTTONS.includes(this);
        return isButton ? refuse(`mouseButton.${name}`, refusals.BUTTON) : undefined;
      },
    });
  }
  World.createSketch = (world) => {
    const sketch = new GameSketch(P5, platform.page, members, world);
    platform.limit?.(sketch.g.drawingContext);
    return sketch;
  };
}

/** What a game gets from `import p5 from 'p5'`: all of p5's classes, but no second sketch. */
export function importedP5(P5: typeof p5): typeof p5 {
  return new Proxy(P5, {
    construct: () => refuse('new p5()', refusals.NEW_SKETCH),
    get(_, name: string) {
      const advice = refusals.CLASSES.get(name);
      return advice ? refuse(`p5.${name}`, advice) : Reflect.get(P5, name);
    },
  });
}

const VARIABLES: Record<string, (world: World) => unknown> = {
  frameCount: ({ steps }) => steps,
  deltaTime: () => STEP_MS,
  focused: () => true,
  mouseX: ({ input }) => input.mouse.x,
  mouseY: ({ input }) => input.mouse.y,
  pmouseX: ({ input }) => input.earlierMouse.x,
  pmouseY: ({ input }) => input.earlierMouse.y,
  movedX: ({ input }) => input.mouse.x - input.earlierMouse.x,
  movedY: ({ input }) => input.mouse.y - input.earlierMouse.y,
  mouseIsPressed: ({ input }) => input.isMouseDown,
  mouseButton: ({ input }) => input.mouseButton,
  key: ({ input }) => input.key,
  keyCode: ({ input }) => input.keyCode,
  keyIsPressed: ({ input }) => input.isAnyKeyDown,
};

function createCanvas(width = 100, height = 100, renderer?: string): Size {
  if (renderer?.startsWith('webgl')) refuse('WEBGL', refusals.WEBGL);
  checkSize(width, height);
  const world = World.active;
  const size = world.game?.size ?? { width, height };
  // A sketch may start again by calling its `setup()`, which changes nothing here.
  if (size.width !== width || size.height !== height) refuse('createCanvas', refusals.SIZE);
  world.canvasSize = { width, height };
  return Object.assign(Object.create(refusing(refusals.CANVAS_METHODS)), world.canvasSize);
}

/** The methods that differ from p5's own. */
function gameMethods(own: p5, platform: Platform): object {
  /** p5 has one table of noise for all sketches. It is filled again when another game asks. */
  let noiseInUse: WorldSketch['noise'] | undefined;
  const changeNoise = (change: Partial<WorldSketch['noise']>): void => {
    const { sketch } = World.active;
    sketch.noise = { ...sketch.noise, ...change };
  };

  const methods: ThisType<RunningP5> & Record<string, unknown> = {
    ...refusing(refusals.METHODS),
    createCanvas,
    millis: () => World.active.elapsedMs,
    keyIsDown: (key: number | string) => World.active.input.isKeyDown(key),
    getFrameRate: () => 60,
    frameRate: (rate = 60) => (rate === 60 ? rate : refuse('frameRate', refusals.STEADY)),
    print: (...values: unknown[]) => console.log(...values),
    describe: (words: string) => void World.active.sketch.words.push(words),

    loadSound(file: string, onLoad?: (sound: LoadedSound) => void) {
      const sound = new LoadedSound(findAsset(file, 'sound'));
      if (onLoad) World.agenda.add(() => onLoad(sound));
      return sound;
    },
    soundFormats() {},
    userStartAudio: () => new GamePromise((resolve) => resolve(undefined)),

    noiseSeed: (seed: number) => changeNoise({ seed }),
    noiseDetail: (octaves: number, falloff = 0.5) => changeNoise({ octaves, falloff }),
    noise(x: number, y?: number, z?: number) {
      const { noise } = World.active.sketch;
      if (noise.seed !== noiseInUse?.seed) own.noiseSeed(noise.seed);
      if (noise !== noiseInUse) own.noiseDetail(noise.octaves, noise.falloff);
      noiseInUse = noise;
      return own.noise.call(this, x, y, z);
    },
    randomGaussian(mean?: number, deviation?: number) {
      // p5 keeps every second number for the next call, whichever sketch or frame makes it.
      this._gaussian_previous = false;
      return own.randomGaussian.call(this, mean, deviation);
    },

    color(...values: unknown[]) {
      if (typeof values[0] === 'string') values[0] = readableColour(values[0]);
      return Reflect.apply(Reflect.get(own, 'color'), this, values);
    },
    bezierVertex(...values: Parameters<p5['bezierVertex']>) {
      if (values.length < 6) refuse('bezierVertex(x, y)', refusals.BEZIER);
      return own.bezierVertex.apply(this, values);
    },
    text(...values: Parameters<p5['text']>) {
      const { sketch } = World.active;
      if (this === sketch.g) sketch.words.push(String(values[0] as string));
      return own.text.apply(this, values);
    },
    stamp(sprite: Sprite, x: number, y: number) {
      platform.stamp(this, sprite, x, y);
    },
    filter(kind: p5.FILTER_TYPE, amount?: number) {
      // Without the last argument, p5 hands the work to WebGL.
      const values = typeof amount === 'number' ? [kind, amount, false] : [kind, false];
      Reflect.apply(Reflect.get(own, 'filter'), this, values);
    },
    cursor(kind: string) {
      if (!/^[a-z-]+$/.test(kind)) refuse('cursor', "Name one of CSS's, or draw your own.");
      this.drawingContext.canvas.style.cursor = kind;
    },
    pixelDensity(density?: number) {
      const current = Number(Reflect.get(this, '_pixelDensity'));
      if (density === undefined || density === current) return current;
      if (density !== 1) refuse(`pixelDensity(${density})`, "Use 1, or leave it at the screen's.");
      Reflect.set(this, '_pixelDensity', density);
      return own.resizeCanvas.call(this, this.width, this.height, true);
    },

    createImage(width: number, height: number) {
      checkSize(width, height);
      return own.createImage.call(this, width, height);
    },
    loadImage(file: string, onLoad?: (image: p5.Image) => void) {
      const asset = findAsset(file, 'image');
      const image = this.createImage(asset.size?.width ?? 0, asset.size?.height ?? 0);
      const fill = (): void => {
        Reflect.get(image, 'drawingContext').drawImage(platform.imageOf(asset), 0, 0);
      };
      if (World.current) fill();
      else World.agenda.add(fill);
      if (onLoad) World.agenda.add(() => onLoad(image));
      return image;
    },
    createGraphics(width: number, height: number, renderer?: string) {
      if (renderer?.startsWith('webgl')) refuse('WEBGL', refusals.WEBGL);
      checkSize(width, height);
      const g = World.active.sketch.g as RunningP5;
      const graphics = own.createGraphics.call(g, width, height);
      // p5 would keep it for as long as the sketch, even if one is made in every frame.
      g._elements.pop();
      graphics.elt.remove();
      platform.limit?.(graphics.drawingContext);
      Object.assign(graphics, methods, {
        remove() {},
        resizeCanvas(wide: number, high: number) {
          checkSize(wide, high);
          own.resizeCanvas.call(graphics, wide, high, true);
        },
      });
      platform.prepareLayer?.(graphics);
      return graphics;
    },
  };
  return methods;
}
