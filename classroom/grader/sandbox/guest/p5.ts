import { NO_P5, Refusal } from '../../../../framework/p5/refusals.ts';
import type { PixelHost } from '../../canvas/drawing.ts';
import { useHeadlessP5, type P5Loader } from '../../canvas/headless-p5.ts';
import { HOST } from '../protocol.ts';

/** What the host leaves in a global for the guest script. */
export interface Host extends PixelHost {
  readonly loadP5?: P5Loader;
  /** Whether to load it at once. A sandbox's memory is copied, so that pays for every test. */
  readonly isEager: boolean;
}

const host: Host = Reflect.get(globalThis, HOST);
Reflect.deleteProperty(globalThis, HOST);

function refuse(): never {
  throw new Refusal(NO_P5);
}

/** Gives what `import p5 from 'p5'` gets. */
export const p5 = useHeadlessP5(host.loadP5 ?? refuse, host);

if (host.isEager) p5();
