// Each game under seeded random taps, keys, idle spells and collections of garbage.
import { expect } from 'chai';
import { Random } from '#framework';
import { useHeadlessShell } from '../support/browser.ts';
import { letPass, settle, STOPPED_CLOCK } from '../support/game-clock.ts';
import { runs } from '../support/release.ts';
import { useSite } from '../support/site.ts';
import { codeIn } from './binario-game-site.ts';
import { PHONE } from './games-site.ts';

const GAME_MS = runs(15_000, 600_000);
const KEYS = `ArrowLeft ArrowRight ArrowUp ArrowDown Enter Space Escape Backspace Tab
  a d w s p m v x o u r h`.split(/\s+/);

/** The middle of something that can be tapped, and stays on the page. */
const targetAt = (page, share) =>
  page.evaluate((chosen) => {
    const scope = document.querySelector('dialog[open]') ?? document.querySelector('main');
    const boxes = [...scope.querySelectorAll('button, a[href^="#/"], .game input, .switch')]
      .map((element) => element.getBoundingClientRect())
      .filter(({ width, top, bottom }) => width > 0 && top >= 0 && bottom <= innerHeight);
    const box = boxes[Math.floor(chosen * boxes.length)];
    return box && [box.x + box.width / 2, box.y + box.height / 2];
  }, share);

async function playAtRandom(page, random) {
  const tap = async (point) => point && page.touchscreen.tap(...point);
  const anywhere = () => [20 + 320 * random.next(), 120 + 400 * random.next()];
  const moves = [
    () => page.keyboard.press(random.pick(KEYS)),
    () => page.keyboard.press(random.pick(KEYS)),
    () => tap(anywhere()),
    async () => tap(await targetAt(page, random.next())),
    async () => {
      const point = await targetAt(page, random.next());
      for (const _ of [1, 2]) await tap(point);
    },
    () => settle(page),
  ];
  for (let playedMs = 0; playedMs < GAME_MS;) {
    const isIdle = random.next() < 0.03;
    const ms = isIdle ? 0.05 * GAME_MS : Math.ceil(600 * random.next());
    if (isIdle) await page.requestGC();
    else await random.pick(moves)();
    await letPass(page, ms);
    playedMs += ms;
  }
  await page.requestGC();
  await settle(page);
}

describe(`${GAME_MS / 1000} s of random play`, function () {
  this.timeout(runs(120_000, 900_000));
  const browser = useHeadlessShell();
  const site = useSite();

  async function survive(address) {
    const context = await browser.newContext(PHONE);
    // A game's page leads nowhere else here, and opens no window of the system's.
    await context.addInitScript(`${STOPPED_CLOCK};
      addEventListener('click', (event) => {
        const leaves = event.composedPath().some((part) => part.matches?.('a:not([href^="#"]), [type=file]'));
        if (leaves) event.preventDefault();
      }, true);
      print = () => {};`);
    const page = await context.newPage();
    await page.goto(site.url + address);
    await page.locator('main canvas').waitFor();
    await playAtRandom(page, new Random(7));
    expect(await page.getByRole('alert').allInnerTexts()).to.deep.equal([]);
    return page;
  }

  for (const lab of ['noverlap', 'dr-mario-basic', 'dr-mario-extra']) {
    it(`leaves ${lab} answering`, async () => {
      const page = await survive(`${lab}/?seed=1`);
      await page.evaluate(() => {
        const { game } = document.querySelector('.game');
        window.heard = [];
        Object.assign(game, {
          handle: ({ type }) => heard.push(type),
          tick: () => heard.push('tick'),
        });
      });
      await page.locator('#game .control.button button:enabled').first().tap();
      await letPass(page, 100);
      expect(await page.evaluate('heard')).to.include.members(['control', 'tick']);
    });
  }

  it('leaves Binario answering', async () => {
    const page = await survive(`binario/#/play/${codeIn('first-steps')}`);
    await page.evaluate("location.hash = '#/'");
    await page.getByRole('link', { name: 'Campaigns' }).tap();
    await page.locator('body[data-screen=modes]').waitFor();
  });
});
