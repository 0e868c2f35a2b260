// Runs inside the sandboxed frame. It stands in for what a frame with no origin lacks, and starts
// the lab's own page once the page around it has sent a student's code.
import './game-frame-globals.ts';
import { LOADER } from '../sandbox/protocol.ts';
import type { Playable, WholePage } from './game-frame.ts';
import { pageData } from './page-data.ts';

const { body, css, script, workers } = pageData<WholePage>();

const stored = new Map<string, string>();
Object.defineProperty(window, 'localStorage', {
  value: {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, text: string) => void stored.set(key, text),
    removeItem: (key: string) => void stored.delete(key),
  },
});
Reflect.deleteProperty(Navigator.prototype, 'serviceWorker');

// The frame has a history of its own, so that the marker's Back doesn't walk through the game's.
const visits: { state: unknown; hash: string }[] = [{ state: null, hash: '' }];
let at = 0;
const replaceState = history.replaceState.bind(history);
const arrive = (): void => replaceState(visits[at]?.state, '', `about:srcdoc${visits[at]?.hash}`);
history.replaceState = (state, _, address) => {
  visits[at] = { state, hash: /#.*/.exec(String(address ?? location.hash))?.[0] ?? '' };
  arrive();
};
history.pushState = (...values) => {
  visits.length = ++at;
  history.replaceState(...values);
};
history.go = (steps = 0) => {
  if (!visits[at + steps]) return;
  at += steps;
  arrive();
  queueMicrotask(() => dispatchEvent(new PopStateEvent('popstate', { state: history.state })));
};
history.back = () => history.go(-1);

function play({ code }: Playable): void {
  const solution = `self.${LOADER} = (loaded) => { self.arcadeSolution = loaded; };\n${code};\n`;
  window.Worker = class extends Worker {
    constructor(name: string | URL) {
      super(URL.createObjectURL(new Blob([solution, workers[String(name)] ?? ''])));
    }
  };
  document.head.append(Object.assign(document.createElement('style'), { textContent: css }));
  document.body.innerHTML = body;
  addEventListener(
    'error',
    ({ message }) => {
      const note = { className: 'problem', role: 'alert', textContent: message };
      document.body.prepend(Object.assign(document.createElement('pre'), note));
    },
    { once: true },
  );
  for (const textContent of [solution, script]) {
    document.head.append(Object.assign(document.createElement('script'), { textContent }));
  }
}

addEventListener('message', function start({ source, data }) {
  if (source !== parent) return;
  removeEventListener('message', start);
  play(data);
});
