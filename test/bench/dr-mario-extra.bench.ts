import { STEP_MS } from '#framework';
import { launchBrowser } from '../support/browser.ts';
import { builtSite, serve } from '../support/site.ts';
import { median, percentile } from './statistics.ts';

const TURNS = 120;
const TURN_MS = 250;
const SLOWDOWN = 4;
const SETTLE_MS = 8000;

/** Both players spread their pills about, so that bottles fill, lines clear and rounds end. */
const MOVES = [
  ['KeyA', 'ArrowRight'],
  ['KeyW', 'ArrowRight'],
  ['KeyA', 'ArrowUp'],
  ['KeyA', 'ArrowRight'],
  ['KeyD', 'ArrowLeft'],
  ['KeyD', 'ArrowLeft'],
  ['KeyD', 'ArrowLeft'],
  // A rematch, should the game have ended.
  ['Enter'],
];

export async function measure(report) {
  const site = await serve(await builtSite());
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 860 } });
    await page.goto(`${site.url}dr-mario-extra/?seed=1`);
    // A new browser and its tracer keep both cores busy at first. That passes on the menu screen.
    await browser.startTracing(page, { categories: ['devtools.timeline'] });
    await page.waitForTimeout(SETTLE_MS);
    await page.getByLabel('Viruses').fill('84');
    await page.getByRole('button', { name: 'Versus' }).click();
    await page.waitForFunction('document.querySelector(".game").game.snapshot().pill.length > 0');
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

    await page.evaluate('console.timeStamp()');
    for (let turn = 0; turn < TURNS; turn++) {
      for (const key of MOVES[turn % MOVES.length]) await page.keyboard.press(key);
      await page.waitForTimeout(TURN_MS);
    }
    const frames = framesIn(JSON.parse(String(await browser.stopTracing())).traceEvents);
    const summary = (times) =>
      `median ${median(times).toFixed(1)} ms, 99th percentile ${percentile(times, 0.99).toFixed(1)} ms`;
    const clock = frames.map(({ clockMs }) => clockMs);
    report({
      name: `Versus at 84 viruses, CPU ${SLOWDOWN} times slower: script time a frame, 99th percentile`,
      value: percentile(clock, 0.99) / STEP_MS,
      unit: 'of a 60 Hz frame',
      atMost: 1,
      detail: `${frames.length} frames. By the clock: ${summary(clock)}. Without waits for a core: ${summary(frames.map(({ threadMs }) => threadMs))}`,
    });
  } finally {
    await browser.close();
    site.stop();
  }
}

/** The time of each animation frame, with that of the key handlers that ran since the last. */
function framesIn(events) {
  const frames = [];
  let frame = { clockMs: 0, threadMs: 0 };
  const start = events.find(({ name }) => name === 'TimeStamp').ts;
  const measured = events.filter(({ ts }) => ts >= start).toSorted((a, b) => a.ts - b.ts);
  for (const { name, dur = 0, tdur = 0, args } of measured) {
    const isKey = name === 'EventDispatch' && /^key(down|up)$/.test(args.data.type);
    if (!isKey && name !== 'FireAnimationFrame') continue;
    frame.clockMs += dur / 1000;
    frame.threadMs += tdur / 1000;
    if (isKey) continue;
    frames.push(frame);
    frame = { clockMs: 0, threadMs: 0 };
  }
  return frames;
}
