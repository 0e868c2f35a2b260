import type { Graphics } from '../../../framework/game/graphics.ts';
import type { Drawable } from '../../../framework/shapes/drawable.ts';
import { methodsThatReport, type Call } from '../../../framework/sketch/call.ts';

const MAX_CALLS = 50_000;

let calls: Call[] = [];

function note(call: Call): void {
  if (calls.push(call) > MAX_CALLS) {
    throw new Error(`One frame made more than ${MAX_CALLS} drawing calls.`);
  }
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
  ...methodsThatReport(note),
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
