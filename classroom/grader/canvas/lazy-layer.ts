import type p5 from 'p5';
import { shapes } from '../../../framework/machinery/p5/limits.ts';
import type { RecordingCanvas } from './recording-canvas.ts';

type Method = (...values: unknown[]) => unknown;

/** These give nothing back, and change nothing but their own canvas and its style. */
const CAN_WAIT = new Set(
  `background fill noFill stroke noStroke strokeWeight erase noErase point line triangle quad rect
  square circle ellipse arc push pop translate rotate scale`.split(/\s+/),
);
/** About 100,000 calls, in 4 MB. */
const MAX_WAITING = 500_000;

/**
 * Puts off what a game's ticks draw on a layer from `createGraphics`, until something looks at the
 * layer. Most tests never do, and p5 is slow in the sandbox.
 */
export function makeLazy(layer: p5.Graphics, P5: typeof p5): void {
  const context: { canvas: RecordingCanvas } = layer.drawingContext;
  /** For each call: the method, the number of its values, and the values. */
  let waiting: unknown[] = [];
  let isInP5 = false;
  let isContextLent = false;

  function callNow(method?: Method, values: unknown[] = []): unknown {
    if (isInP5) return method?.apply(layer, values);
    isInP5 = true;
    try {
      catchUp();
      return method?.apply(layer, values);
    } finally {
      isInP5 = false;
    }
  }

  function catchUp(): void {
    const [calls, { left }] = [waiting, shapes];
    waiting = [];
    // They are no part of a frame that is being drawn now.
    shapes.left = Infinity;
    for (let at = 0, end; at < calls.length; at = end) {
      end = at + 2 + (calls[at + 1] as number);
      (calls[at] as Method).apply(layer, calls.slice(at + 2, end));
    }
    shapes.left = left;
  }

  function callLater(method: Method, values: unknown[]): unknown {
    // A colour could change before its turn comes.
    if (values[0] instanceof P5.Color && values.length === 1) values[0] = String(values[0]);
    const isInFrame = shapes.left !== Infinity;
    if (isInP5 || isInFrame || isContextLent || typeof values[0] === 'object') {
      return callNow(method, values);
    }
    if (waiting.push(method, values.length, ...values) > MAX_WAITING) callNow();
    return layer;
  }

  for (const [name, method] of Object.entries(layer)) {
    if (typeof method !== 'function' || name.startsWith('_')) continue;
    const call = CAN_WAIT.has(name) ? callLater : callNow;
    Reflect.set(layer, name, (...values: unknown[]) => call(method, values));
  }
  context.canvas.catchUp = callNow;
  Object.defineProperty(layer, 'drawingContext', {
    get() {
      // The game may keep it, and then draw with it at any time.
      isContextLent ||= !isInP5;
      callNow();
      return context;
    },
    set() {},
  });
}
