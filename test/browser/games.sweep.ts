import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { allLabs } from '../../classroom/project/lab.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { startDevServer } from '../support/arcade.ts';
import { useHeadlessShell } from '../support/browser.ts';
import { letPass, passUntil, STOPPED_CLOCK } from '../support/game-clock.ts';
import { RELEASE } from '../support/release.ts';
import { builtSite, serve } from '../support/site.ts';

const snapshot = (game) => game.evaluate((host) => host.game.snapshot());

/** Steps the page's time until a game's snapshot passes a test, which runs in the page. */
async function until(game, isSo) {
  await game.evaluate((host) => (window.watched = host.game));
  await passUntil(game.page(), `(${isSo})(watched.snapshot())`);
  return snapshot(game);
}

/** Where a point of the game is on the screen. */
async function onScreen(game, { x, y }) {
  const box = await game.locator('canvas').boundingBox();
  return [box.x + (x * box.width) / 500, box.y + (y * box.height) / 500];
}

const SERVERS = {
  'the dev server': () => startDevServer(),
  'the built site': async () => serve(await builtSite()),
};

for (const [where, startServer] of Object.entries(SERVERS)) {
  describe(`the games, from ${where}`, () => {
    const browser = useHeadlessShell();
    const open = (url, options?) => browser.open(url, { ...options, script: STOPPED_CLOCK });
    let server;
    before(async () => (server = await startServer()));
    after(() => server?.stop());

    it('the gallery lists every lab, and leads to a game by its link or its picture', async () => {
      const page = await open(server.url);
      await page.getByRole('link', { name: 'Play Noverlap' }).waitFor();
      expect(await page.locator('.lab h2').allTextContents()).to.deep.equal(
        allLabs().map(({ title }) => title),
      );
      await expectAccessible(page);
      await page.getByRole('link', { name: 'Play Noverlap' }).click();
      await page.getByRole('button', { name: 'Start' }).waitFor();
      await expectAccessible(page);
      await page.getByRole('link', { name: 'All games' }).click();
      await page.waitForURL(server.url);
      await page.locator('.lab', { hasText: 'Noverlap' }).locator('img').click();
      await page.waitForURL(`${server.url}noverlap/`);
    });

    // For each change, panel.sweep.ts plays the dev server's games.
    if (where === 'the dev server' && !RELEASE) return;

    it('two Noverlap games on one page are each on their own', async () => {
      const page = await open(`${server.url}noverlap/?seed=4`, {
        viewport: { width: 1400, height: 620 },
      });
      await page.getByRole('button', { name: 'Add a game' }).click();
      const [left, right] = [page.locator('.game').nth(0), page.locator('.game').nth(1)];
      await right.getByRole('button', { name: 'Start' }).click();
      const { circles } = await until(right, (now) => now.circles.length > 0);
      await page.mouse.click(...(await onScreen(right, circles[0])));
      expect((await snapshot(right)).circles).not.to.deep.include(circles[0]);
      expect((await snapshot(left)).circles).to.deep.equal([]);

      await left.getByRole('button', { name: 'Start' }).click();
      await page.keyboard.press('p');
      await left.getByRole('button', { name: 'Resume' }).waitFor();
      const { points } = await until(right, (now) => now.round === 2);
      expect(await right.locator('[data-control=points]').innerText()).to.contain(
        `Points: ${points}`,
      );
      expect(await snapshot(left)).to.include({ round: 1, points: 0 });

      const [canvas, bar] = await Promise.all(
        ['canvas', 'progress'].map((tag) => right.locator(tag).boundingBox()),
      );
      expect(bar.x).to.be.at.least(canvas.x + canvas.width);
      expect(bar.height).to.be.above(canvas.height / 2);
    });

    it('Dr. Mario is played with the keys, from Start to game over', async () => {
      const page = await open(`${server.url}dr-mario-basic/?seed=1`);
      const game = page.locator('.game');
      const picture = () => game.locator('canvas').evaluate((canvas) => canvas.toDataURL());
      await game.getByRole('button', { name: 'Start' }).waitFor();
      await page.keyboard.press('Enter');
      for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowUp']) await page.keyboard.press(key);
      expect((await snapshot(game)).pill.map(({ column }) => column)).to.deep.equal([1, 1]);

      await page.keyboard.press('p');
      await game.getByRole('button', { name: 'Resume' }).waitFor();
      const [paused, still] = [await snapshot(game), await picture()];
      await letPass(page, 700);
      expect([await snapshot(game), await picture()]).to.deep.equal([paused, still]);
      await expectAccessible(page);
      await game.getByRole('button', { name: 'Resume' }).click();

      for (let now = paused; now.phase !== 'over';) {
        const { length } = now.board;
        await page.keyboard.down('ArrowDown');
        now = await until(
          game,
          `({ board, pill, phase }) => phase === 'over' || (board.length !== ${length} && pill.length > 0)`,
        );
        await page.keyboard.up('ArrowDown');
      }
      await game.getByRole('button', { name: 'Play again' }).click();
      expect((await snapshot(game)).board).to.have.length(10);
      for (const key of ['Escape', 'Enter']) await page.keyboard.press(key);
      expect((await snapshot(game)).phase).to.equal('quit');
    });

    it('Dr. Mario is played by touch on a phone', async () => {
      const phone = {
        viewport: { width: 360, height: 640 },
        hasTouch: true,
        isMobile: true,
        deviceScaleFactor: 2,
      };
      const page = await open(`${server.url}dr-mario-basic/`, phone);
      for (const name of ['Start', 'Move right', 'Turn']) {
        await page.getByRole('button', { name }).tap();
      }
      expect(
        (await snapshot(page.locator('.game'))).pill.map(({ column }) => column),
      ).to.deep.equal([4, 4]);
      const { y, height } = await page.getByRole('button', { name: 'Turn' }).boundingBox();
      expect(
        y + height + (await page.evaluate(() => scrollY)),
        'the buttons need no scrolling',
      ).to.be.at.most(640);
    });
  });
}

describe('the built site', () => {
  it('holds no source and no source map', async () => {
    const site = await builtSite();
    const names = readdirSync(site, { recursive: true }).filter((name) => /\.\w+$/.test(name));
    expect(names.filter((name) => /\.(ts|map|md)$/.test(name))).to.deep.equal([]);
    const text = names.map((name) => readFileSync(join(site, name), 'utf8')).join('\n');
    expect(text).to.contain('Press Enter to start');
    expect(text).not.to.match(
      /\/\/# sourceMappingURL=\w|class (PillProxy|ShapesCanvas) extends|export class /,
    );
  });
});
