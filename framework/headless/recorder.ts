import type { Graphics } from '../game/graphics.ts';
import type { Drawable } from '../shapes/drawable.ts';

type Plain = Omit<Graphics, 'stamp'>;
type Method = { [K in keyof Plain]: Plain[K] extends string ? never : K }[keyof Plain];

/** One use of `Graphics`: the method's name, then its arguments. */
export type Call = readonly [method: Method, ...values: unknown[]];

const MAX_CALLS = 50_000;

let calls: Call[] = [];

function noting(method: Method): (...values: unknown[]) => void {
  return (...values) => {
    if (calls.push([method, ...values]) > MAX_CALLS) {
      throw new Error(`One frame made more than ${MAX_CALLS} drawing calls.`);
    }
  };
}

const recorder: Graphics = {
  CENTER: 'center',
  CORNER: 'corner',
  LEFT: 'left',
  RIGHT: 'right',
  TOP: 'top',
  BOTTOM: 'bottom',
  BASELINE: 'alphabetic',
  NORMAL: 'normal',
  BOLD: 'bold',
  ITALIC: 'italic',
  CLOSE: 'close',
  background: noting('background'),
  fill: noting('fill'),
  noFill: noting('noFill'),
  stroke: noting('stroke'),
  noStroke: noting('noStroke'),
  strokeWeight: noting('strokeWeight'),
  point: noting('point'),
  line: noting('line'),
  circle: noting('circle'),
  ellipse: noting('ellipse'),
  arc: noting('arc'),
  rect: noting('rect'),
  square: noting('square'),
  rectMode: noting('rectMode'),
  triangle: noting('triangle'),
  beginShape: noting('beginShape'),
  vertex: noting('vertex'),
  endShape: noting('endShape'),
  text: noting('text'),
  textSize: noting('textSize'),
  textFont: noting('textFont'),
  textStyle: noting('textStyle'),
  textAlign: noting('textAlign'),
  push: noting('push'),
  pop: noting('pop'),
  translate: noting('translate'),
  rotate: noting('rotate'),
  scale: noting('scale'),
  stamp(sprite, x, y) {
    recorder.push();
    recorder.translate(x, y);
    sprite.draw(recorder);
    recorder.pop();
  },
};

// The rest of p5 happens to work in a browser. Here it fails by name, not as "undefined".
Object.setPrototypeOf(
  recorder,
  new Proxy(
    {},
    {
      get(_, name) {
        throw new Error(
          `g.${String(name)} is not part of Graphics: see framework/game/graphics.ts.`,
        );
      },
    },
  ),
);

/** Draws something with no screen, and returns the calls that it made. */
export function record(drawable: Drawable): Call[] {
  calls = [];
  drawable.draw(recorder);
  return calls;
}
