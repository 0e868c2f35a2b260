// Lets a test step the time of a page's games, under Playwright or Puppeteer.

/** A frame of a slow screen. A game drops a gap of over 200 ms. */
const LONG_FRAME_MS = 100;

const install = (isStopped: boolean) => `{
  const [realNow, realFrame] = [performance.now.bind(performance), requestAnimationFrame];
  const waiting = new Map();
  let [skippedMs, lastId] = [0, 0];
  performance.now = () => ${isStopped ? '' : 'realNow() + '}skippedMs;
  const run = (id) => {
    const callback = waiting.get(id);
    if (waiting.delete(id)) callback(performance.now());
  };
  window.requestAnimationFrame = (callback) => {
    const id = ++lastId;
    waiting.set(id, callback);
    realFrame(() => run(id));
    return id;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.passFrame = (ms) => {
    skippedMs += ms;
    for (const id of [...waiting.keys()]) run(id);
  };

  const [realTimeout, realClear] = [setTimeout.bind(window), clearTimeout.bind(window)];
  const timers = new Map();
  window.clearTimeout = (id) => (timers.delete(id), realClear(id));
  window.setTimeout = (callback, ms, ...values) => {
    const ring = () => (clearTimeout(id), callback(...values));
    const id = realTimeout(ring, ms);
    timers.set(id, ring);
    return id;
  };
  window.passTimeouts = () => [...timers.keys()].forEach((id) => timers.get(id)?.());
}`;

/** A script for the start of a page. Frames come as ever, but its games' time moves only when told. */
export const STOPPED_CLOCK = install(true);

/** The same, but time also flows by itself. */
export const RUNNING_CLOCK = install(false);

/** Gives a page's games that much time at once, through the page's own frames. */
export async function letPass(page, ms: number) {
  await page.evaluate(`passFrame(0);
    for (let left = ${ms}; left > 0; left -= ${LONG_FRAME_MS}) passFrame(Math.min(left, ${LONG_FRAME_MS}));`);
}

/** Gives them time, a frame at a time, until an expression is true in the page. */
export async function passUntil(page, expression: string, frameMs = LONG_FRAME_MS) {
  await page.evaluate(`passFrame(0);
    for (let ms = 0; !(${expression}); ms += ${frameMs}) {
      if (ms > 600_000) throw new Error('It never came true: ' + ${JSON.stringify(expression)});
      passFrame(${frameMs});
    }`);
}

/** Ends the page's timeouts now, so that nothing ignores taps for having only just appeared. */
export async function settle(page) {
  await page.evaluate('passTimeouts()');
}

/** Waits for real frames, in which the page lays itself out and a game shows what has changed. */
export async function frames(page, count = 2) {
  await page.evaluate(
    `(async () => { for (let left = ${count}; left > 0; left--) await new Promise(requestAnimationFrame); })()`,
  );
}
