import { RecordingCanvas } from './recording-canvas.ts';
import { RecordedImageData } from './recording-context.ts';

/** Taken before a game's own takes its place. */
const NativePromise = Promise;
const idle = (): void => {};

function element(tag?: string): object {
  return tag === 'canvas' ? new RecordingCanvas() : { style: {}, appendChild: idle };
}

/** As much of a browser as p5 looks for. A game never sees it: only p5's script is handed it. */
export function standInPage(): Record<string, unknown> {
  const page = Object.create(globalThis);
  const members = {
    window: page,
    self: page,
    globalThis: page,
    screen: {},
    location: {},
    navigator: { userAgent: '' },
    performance: { now: () => 0 },
    document: {
      readyState: 'complete',
      createElement: element,
      createElementNS: element,
      getElementById: idle,
      getElementsByTagName: () => [],
      hasFocus: () => true,
    },
    Event: Object,
    HTMLElement: RecordingCanvas,
    HTMLCanvasElement: RecordingCanvas,
    ImageData: RecordedImageData,
    addEventListener: idle,
    removeEventListener: idle,
    dispatchEvent: idle,
    setTimeout: idle,
    requestAnimationFrame: idle,
    // With these, p5 doesn't bring a Promise and a fetch of its own.
    Promise: NativePromise,
    PromiseRejectionEvent: idle,
    fetch: idle,
  };
  return Object.defineProperties(page, Object.getOwnPropertyDescriptors(members));
}
