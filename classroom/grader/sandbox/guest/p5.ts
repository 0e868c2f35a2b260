import { NO_P5, Refusal } from '../../../../framework/machinery/p5/refusals.ts';
import { useHeadlessP5 } from '../../canvas/headless-p5.ts';
import { host } from './host.ts';

function refuse(): never {
  throw new Refusal(NO_P5);
}

/** Gives what `import p5 from 'p5'` gets. */
export const p5 = useHeadlessP5(host.loadP5 ?? refuse, host);
