import { useHeadlessP5 } from '../../canvas/headless-p5.ts';
import { host } from './host.ts';

/** Gives what `import p5 from 'p5'` gets. */
export const p5 = useHeadlessP5(host.loadP5, host);

if (host.isEager) p5();
