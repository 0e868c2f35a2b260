import type { PixelHost } from '../../canvas/drawing.ts';
import type { P5Loader } from '../../canvas/headless-p5.ts';
import { HOST } from '../protocol.ts';

/** What the host leaves in a global for the guest script. */
export interface Host extends PixelHost {
  readonly loadP5?: P5Loader;
  /** Whether to load it at once. A sandbox's memory is copied, so that pays for every test. */
  readonly isEager: boolean;
  /** Calls a function that the test has passed in. It takes a `Callback`, and gives its result. */
  callBack(this: void, text: string): string;
}

export const host: Host = Reflect.get(globalThis, HOST);
Reflect.deleteProperty(globalThis, HOST);
