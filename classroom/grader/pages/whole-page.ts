// Runs inside a sandboxed frame. It stands in for what a frame with no origin lacks, and starts a
// lab's own page around a student's code.
import './game-frame-globals.ts';
import { LOADER, SOLUTION_FILE } from '../sandbox/protocol.ts';
import type { Playable, WholePage } from './game-frame.ts';

/** An entry of the frame's history. */
export interface Visit {
  readonly state: unknown;
  readonly hash: string;
}

/** `keep` hears of each change first, and may throw to refuse it. */
export function standInForStorage(
  stored = new Map<string, string>(),
  keep?: (key: string, text?: string) => void,
): void {
  Object.defineProperty(window, 'localStorage', {
    value: {
      getItem: (key: string) => stored.get(key) ?? null,
      setItem(key: string, text: string) {
        keep?.(key, text);
        stored.set(key, text);
      },
      removeItem(key: string) {
        keep?.(key);
        stored.delete(key);
      },
    },
  });
  Reflect.deleteProperty(Navigator.prototype, 'serviceWorker');
}

/** The frame has a history of its own, so that the browser's Back doesn't walk through the game's. */
export function standInForHistory(
  visits: Visit[] = [{ state: null, hash: '' }],
  keep?: (visits: Visit[]) => void,
): void {
  let at = visits.length - 1;
  const replaceState = history.replaceState.bind(history);
  const arrive = (): void => {
    replaceState(visits[at]?.state, '', `about:srcdoc${visits[at]?.hash}`);
    keep?.(visits.slice(0, at + 1));
  };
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
  if (visits[at]?.hash) arrive();
}

export function addScript(textContent: string): void {
  document.head.append(Object.assign(document.createElement('script'), { textContent }));
}

/** In a stack trace, the student's code is called `SOLUTION_FILE`, and no line of it has moved. */
export function playPage({ body, css, script, workers }: WholePage, game: Playable): void {
  const solution = `self.${LOADER} = (loaded) => { self.arcadeSolution = loaded; };${game.code};\n`;
  window.Worker = class extends Worker {
    constructor(name: string | URL) {
      super(URL.createObjectURL(new Blob([solution, workers[String(name)] ?? ''])));
    }
  };
  Object.assign(window, { arcadeAssets: game.assets });
  document.head.append(Object.assign(document.createElement('style'), { textContent: css }));
  document.body.innerHTML = body;
  addScript(`${solution}//# sourceURL=${SOLUTION_FILE}`);
  addScript(script);
}
