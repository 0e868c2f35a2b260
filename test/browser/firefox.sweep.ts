import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { solve } from '../../labs/binario/src/index.ts';
import { arcade, startDevServer, tempFolder } from '../support/arcade.ts';
import { useFirefox } from '../support/firefox.ts';
import { letPass, passUntil, settle, STOPPED_CLOCK } from '../support/game-clock.ts';
import { edited } from '../support/grading.ts';
import { RELEASE, runs } from '../support/release.ts';
import { useSite } from '../support/site.ts';
import { codeIn } from './binario-game-site.ts';

const SNAPSHOT = 'document.querySelector(".game:not(#cannons)").game.snapshot()';

describe('in a real window of Firefox', () => {
  const open = useFirefox();
  const site = useSite();
  let server;
  after(() => server?.stop());

  async function start(lab, { url } = site) {
    const page = await open(`${url}${lab}/?seed=1`, { script: STOPPED_CLOCK });
    await page.locator('[data-control=start] button').click();
    return page;
  }

  async function openPuzzle() {
    const page = await open(`${site.url}binario/#/play/${codeIn('first-steps')}`, {
      script: STOPPED_CLOCK,
    });
    await page.waitForSelector('binario-board canvas');
    return page;
  }

  it('Noverlap pops a circle', async () => {
    const page = await start('noverlap');
    await passUntil(page, `${SNAPSHOT}.circles.length > 0`);
    const [circle] = (await page.evaluate(SNAPSHOT)).circles;
    const { x, y, width } = await (await page.$('.game canvas')).boundingBox();
    await page.mouse.click(x + (circle.x * width) / 500, y + (circle.y * width) / 500);
    expect((await page.evaluate(SNAPSHOT)).circles).not.to.deep.include(circle);
  });

  for (const lab of runs(['dr-mario-basic'], ['dr-mario-basic', 'dr-mario-extra'])) {
    it(`${lab} steers a pill, lands it and quits`, async () => {
      const page = await start(lab);
      await passUntil(page, `${SNAPSHOT}.pill.length > 0`);
      for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowUp']) await page.keyboard.press(key);
      await page.keyboard.down('ArrowDown');
      await passUntil(page, `${SNAPSHOT}.board.length === 12`);
      await page.keyboard.up('ArrowDown');
      const halves = (await page.evaluate(SNAPSHOT)).board.filter(({ kind }) => kind === 'half');
      expect(halves.map(({ column }) => column)).to.deep.equal([1, 1]);
      for (const key of ['Escape', 'Enter']) await page.keyboard.press(key);
      expect((await page.evaluate(SNAPSHOT)).phase).to.equal('quit');
    });
  }

  for (const type of ['window', 'tab']) {
    it(`a game waits while another ${type} is in front, and after that until a key`, async () => {
      const page = await start('dr-mario-basic');
      await page.waitForFunction('document.hasFocus()');
      await open('about:blank', { type });
      await page.waitForFunction('document.querySelector(".waiting")', { polling: 100 });
      const left = await page.evaluate(SNAPSHOT);
      await letPass(page, 1000);
      await page.bringToFront();
      await page.waitForFunction('document.hasFocus()');
      await letPass(page, 1500);
      expect(await page.evaluate(SNAPSHOT)).to.deep.equal(left);
      await page.keyboard.press('ArrowLeft');
      await passUntil(page, `${SNAPSHOT}.pill[0]?.row > ${left.pill[0].row}`);
      expect((await page.evaluate(SNAPSHOT)).pill[0].column).to.equal(3);
    });
  }

  it("Binario's clock waits too", async () => {
    const page = await openPuzzle();
    const clock = 'document.querySelector(".clock").textContent';
    await page.waitForFunction('document.hasFocus()');
    await open('about:blank', { type: 'window' });
    await page.waitForFunction('document.querySelector("dialog")', { polling: 100 });
    const left = await page.evaluate(clock);
    await page.bringToFront();
    await letPass(page, 2000);
    expect(await page.evaluate(clock)).to.equal(left);
    await settle(page);
    await page.locator('dialog button').click();
    await page.waitForFunction('!document.querySelector("dialog")');
    await letPass(page, 1100);
    expect(await page.evaluate(clock)).not.to.equal(left);
  });

  it("the student's page checks the work, and a click in its panel stops no game", async () => {
    server = await startDevServer(['noverlap']);
    const page = await start('noverlap', { url: new URL('/', server.url).href });
    await page.evaluate('document.querySelector(".show-panel").click()');
    await page.locator('arcade-panel >>> #tab-assignment').click();
    const words =
      'document.querySelector("arcade-panel").shadowRoot.querySelector("aside").innerText';
    await page.waitForFunction(`${words}.includes('100 / 100')`);
    await page.waitForSelector('arcade-panel >>> #tab.assignment');
    expect(await page.$('.waiting')).to.equal(null);
  });

  // For each change, the rest is tried in Chromium alone.
  if (!RELEASE) return;

  it('Binario is won', async () => {
    const page = await openPuzzle();
    const { board } = await page.evaluate(SNAPSHOT);
    for (const marks of solve({ board, variants: [] }).solution) {
      for (const mark of marks) {
        for (const key of [mark.toLowerCase(), 'ArrowRight']) await page.keyboard.press(key);
        if (await page.$('body[data-screen=won]')) return;
      }
      await page.keyboard.press('ArrowDown');
    }
    await page.waitForSelector('body[data-screen=won]');
  });

  it('a report opens from the disk, and shows a failure', async () => {
    const files = edited('noverlap', [['shapes-game.ts', 'round: this.round,', 'round: 1,']]);
    const folder = tempFolder(
      new Map(
        [...files].map(([path, bytes]) => [`class/ana/${path.replace('noverlap/', '')}`, bytes]),
      ),
    );
    const out = join(folder, 'out');
    const run = await arcade(['grade', 'noverlap', join(folder, 'class'), '--out', out]);
    const report = readdirSync(out, { recursive: true }).find((name) => /ana.*\.html$/i.test(name));
    expect(report, run.stdout + run.stderr).to.be.a('string');
    const page = await open(pathToFileURL(join(out, report)).href);
    await page.waitForFunction('/Expected/i.test(document.body.innerText)');
    expect(await page.evaluate('document.body.innerText'))
      .to.match(/ana/i)
      .and.contain('Noverlap');
  });
});
