// Gives every game on the page its p5.
import P5 from 'p5';
import { assets, type Asset } from '../p5/assets.ts';
import { importedP5, provideP5 } from '../p5/game-members.ts';
import { MAX_PATH_POINTS, shapes, tooManyPoints, tooManyShapes } from '../p5/limits.ts';
import { CONTEXT_METHODS, refusing } from '../p5/refusals.ts';
import './game-globals.ts';
import { stamp } from './stamper.ts';

const PAINTING = 'fill stroke fillRect strokeRect fillText strokeText drawImage'.split(' ');
const TRACING =
  'moveTo lineTo quadraticCurveTo bezierCurveTo arcTo arc ellipse rect roundRect closePath'.split(
    ' ',
  );

const images = new Map<Asset, HTMLImageElement>();

provideP5(P5, {
  page: window,
  imageOf: (asset) => images.get(asset) ?? new Image(),
  stamp,
  limit,
});

// p5's build has shortened the names of its classes, which a console and the Objects tab show.
for (const [name, member] of Object.entries(P5)) {
  if (typeof member === 'function' && /^[A-Z]/.test(name)) {
    Object.defineProperty(member, 'name', { value: `p5.${name}` });
  }
}

/** What a game gets from `import p5 from 'p5'`. */
export const p5 = importedP5(P5);

/** Calls `start` once the lab's images can be drawn: at once, if they can be already. */
export function whenAssetsAreReady(start: () => void): void {
  const missing = [...assets.values()].filter((asset) => asset.size && !images.has(asset));
  if (missing.length === 0) return start();
  const decoded = missing.map(async (asset) => {
    const image = Object.assign(new Image(), { src: asset.url });
    await image.decode();
    images.set(asset, image);
  });
  void Promise.allSettled(decoded).then(start);
}

/** Holds a canvas to what the grader's own can take. */
function limit(context: CanvasRenderingContext2D): void {
  let points = 0;
  const before = (name: string, check: () => void): void => {
    const method = Reflect.get(context, name);
    Reflect.set(context, name, (...values: unknown[]) => {
      check();
      return method.apply(context, values);
    });
  };
  before('beginPath', () => void (points = 0));
  const trace = (): void => (++points > MAX_PATH_POINTS ? tooManyPoints() : undefined);
  const paint = (): void => (--shapes.left < 0 ? tooManyShapes() : undefined);
  for (const name of TRACING) before(name, trace);
  for (const name of PAINTING) before(name, paint);
  Object.assign(context, refusing(CONTEXT_METHODS));
}
