// Binario's cost a frame and a hint, as shares of a 60 Hz frame, on a phone four times slower than this machine.
import { STEP_MS } from '#framework';
import { PACKS, campaignOf } from '../../labs/binario/given/packs/catalogue.ts';
import { saveText, TouchPlayer, withStored } from '../browser/binario-game-players.ts';
import { codeIn, nearlyDone } from '../browser/binario-game-site.ts';
import { launchBrowser } from '../support/browser.ts';
import { frames } from '../support/game-clock.ts';
import { builtSite, serve } from '../support/site.ts';
import { median, percentile } from './statistics.ts';

const SLOWDOWN = 4;
const HINTS = 20;
const WINS = 3;
const BIG_BOARDS = [-1, -2, -3, -4].map((index) => codeIn('giants', index));

/** Adds up, for each frame, its animation callbacks and the renders that they queue. */
const FRAME_METER = `{
  const frames = new Map();
  const request = requestAnimationFrame;
  requestAnimationFrame = (callback) => request((time) => {
    const start = performance.now();
    callback(time);
    queueMicrotask(() => frames.set(time, (frames.get(time) ?? 0) + performance.now() - start));
  });
  takeFrames = () => { const taken = [...frames.values()]; frames.clear(); return taken; };
}`;

export async function measure(report) {
  const site = await serve(await builtSite());
  const browser = await launchBrowser();
  try {
    // A player late in the game has the most to read and write at each move.
    const won = PACKS.flatMap(campaignOf).filter((code) => !BIG_BOARDS.includes(code));
    const bookmarks = BIG_BOARDS.map((code, index) => nearlyDone(code, index < WINS ? 1 : 150));
    const stored = saveText(
      {
        gems: 900,
        experience: 7000,
        bestMs: Object.fromEntries(won.map((code) => [code, 99_000])),
      },
      { bookmarks },
    );
    const context = await browser.newContext({
      ...TouchPlayer.device,
      ...withStored(site.url, stored),
    });
    await context.addInitScript(FRAME_METER);
    const player = new TouchPlayer(await context.newPage());
    const { page } = player;
    const session = await context.newCDPSession(page);

    async function open(code) {
      await page.goto(`${site.url}binario/#/play/${code}`);
      await page.locator('body[data-screen=playing]').waitFor();
      await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
      await frames(page, 60);
      await page.evaluate('takeFrames()');
    }

    await open(BIG_BOARDS[WINS]);
    // The cursor is kept moving, so that key handlers and scrolling count too.
    await page.keyboard.down('ArrowRight');
    await frames(page, 600);
    await page.keyboard.up('ArrowRight');
    const playing = await page.evaluate('takeFrames()');

    const hints = [];
    while (hints.length < HINTS) {
      // A player looks at the board for a second before giving up.
      await frames(page, 60);
      hints.push(await page.evaluate(timeHint));
      await frames(page, 3);
      const { target, words } = (await player.board()).spotlight;
      await player.enter({ ...target, mark: / is ([XO]):/.exec(words)[1] });
    }

    const winning = [];
    for (const code of BIG_BOARDS.slice(0, WINS)) {
      await open(code);
      await player.enter((await player.answers())[0]);
      await page.waitForFunction(
        () => document.querySelector('#cannons').game.snapshot().cannons.fired === 100,
        null,
        { polling: 250 },
      );
      await frames(page, 60);
      winning.push(...(await page.evaluate('takeFrames()')));
    }

    for (const [name, times, share, atMost] of [
      ['script a frame on a 20 x 20 board, 99th percentile', playing, 0.99, 1],
      ['script a frame during a 20 x 20 win, 99th percentile', winning, 0.99, 1],
      ['a hint on a 20 x 20 board, from the press to its words, slowest', hints, 1, 1],
    ]) {
      const ms = percentile(times, share);
      const detail = `${ms.toFixed(1)} ms of ${STEP_MS.toFixed(1)}; median ${median(times).toFixed(1)} ms of ${times.length}; CPU slowed ${SLOWDOWN} times`;
      report({ name, value: ms / STEP_MS, unit: 'frames', atMost, detail });
    }
  } finally {
    await browser.close();
    site.stop();
  }
}

/** Runs in the page. */
function timeHint() {
  const button = [...document.querySelectorAll('button')].find((each) =>
    each.textContent.includes('Hint'),
  );
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      if (!document.querySelector('.advice.gold')) return;
      observer.disconnect();
      resolve(performance.now() - start);
    });
    observer.observe(document.querySelector('.advice'), { attributes: true });
    button.click();
  });
}
