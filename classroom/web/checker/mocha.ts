// Stands in for 'mocha', whose build for browsers only sets a global.
// oxlint-disable-next-line import/no-unassigned-import
import 'mocha/mocha.js';

// Its own way to take the next step is a timer, which a browser delays by 4 ms each time.
const steps: (() => void)[] = [];
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => steps.shift()?.();
Object.assign(Mocha.Runner, {
  immediately(step: () => void) {
    steps.push(step);
    port2.postMessage(null);
  },
});

// oxlint-disable-next-line import/no-default-export
export default Mocha;
