import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { pictureOf } from '../../labs/dr-mario-basic/rubric/picture.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { arcadeHere } from '../support/arcade-here.ts';
import { tempFolder } from '../support/arcade.ts';
import { useHeadlessShell } from '../support/browser.ts';
import { letPass, STOPPED_CLOCK } from '../support/game-clock.ts';
import { builtSite, serve, useSite } from '../support/site.ts';

const SNAPSHOT = 'document.querySelector(".game")?.game?.snapshot()';

/** A made-up student's game, which notes the step at which it hears each key. */
const LISTENER = `export class Listener {
  size = { width: 200, height: 200 };
  steps = 0;
  heard = [];
  constructor(readonly luck) {}
  handle(input) { this.heard.push([this.steps, input.type, input.key ?? input.id].join()); }
  tick() { this.steps++; }
  draw(g) { g.background('navy'); }
  controls() { return []; }
  snapshot() { return { phase: 'welcome', board: [], pill: [], log: [this.luck, this.steps, ...this.heard] }; }
}
export const createGame = ({ random }) => new Listener(random.next());
// </script><img src=x id=injected>
`;

async function framesOf(page) {
  await page.locator('iframe').nth(1).waitFor();
  const frames = page.mainFrame().childFrames();
  for (const frame of frames) await frame.locator('canvas').waitFor();
  return frames;
}

/** Playwright's own waiting needs eval, which the frames' policy forbids. */
async function until(frame, isSo, meanwhile = async () => {}) {
  for (;;) {
    const snapshot = await frame.evaluate(SNAPSHOT);
    if (isSo(snapshot)) return snapshot;
    await meanwhile();
    await frame.evaluate('new Promise(requestAnimationFrame)');
  }
}

describe('the compare page', () => {
  const browser = useHeadlessShell();

  describe('in the built site', () => {
    const site = useSite();

    it('holds no source', async () => {
      const html = readFileSync(join(await builtSite(), 'compare', 'dr-mario-extra.html'), 'utf8');
      expect(html).to.contain('Round won!');
      for (const source of ['extends Rules', 'VIRUSES_PER_LEVEL', 'src/play/', 'killedBefore']) {
        expect(html.includes(source), source).to.equal(false);
      }
    });

    it('is linked from the gallery, plays one game twice, and shows a corner in one click', async () => {
      const page = await browser.open(site.url, { script: STOPPED_CLOCK });
      /** The games' one clock is the page's. */
      const playUntil = (frame, isSo) => until(frame, isSo, () => letPass(page, 100));
      await page.getByRole('link', { name: /^Compare/ }).click();
      const [basic, extra] = await framesOf(page);
      await page.getByText('The extra build broke no basic line.').waitFor();
      expect(await page.locator('tr[data-line]').count()).to.equal(23 + 14);

      await basic.getByRole('button', { name: 'Start' }).click();
      for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowLeft']) await page.keyboard.press(key);
      await page.keyboard.down('ArrowDown');
      await playUntil(extra, ({ board }) => board.length > 10);
      await page.keyboard.press('KeyP');
      const pictures = [];
      for (const frame of [basic, extra]) {
        const { board, pill } = await until(frame, ({ phase }) => phase === 'paused');
        pictures.push(pictureOf([...board, ...pill]));
      }
      expect(pictures[0]).to.equal(pictures[1]);

      await page.getByRole('button', { name: 'A corner' }).click();
      const redsIn = ({ board }) => board.filter(({ colour }) => colour === 'red').length;
      await playUntil(basic, (seen) => seen.board.length < 8 && redsIn(seen) === 3);
      await playUntil(extra, (seen) => seen.score > 0 && redsIn(seen) === 0);
      await expectAccessible(page);

      await page.evaluate(() => {
        Object.defineProperty(document, 'hidden', { value: true, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
        delete document.hidden;
      });
      await page.getByText('when you turned to another window').waitFor();
      const playOn = page.locator('.waiting').getByRole('button', { name: 'Play on' });
      await page.setViewportSize({ width: 390, height: 844 });
      await page.evaluate('scrollTo(0, 0)');
      expect((await playOn.boundingBox()).y).to.be.within(0, 800);
      await playOn.click();
      await page.getByRole('button', { name: 'Freeze' }).waitFor();

      await page.setViewportSize({ width: 683, height: 680 });
      const topOf = async (at) => (await page.locator('iframe').nth(at).boundingBox()).y;
      expect(await topOf(1), 'side by side in half a window').to.equal(await topOf(0));
    });
  });

  it("keeps a student's slow game in step, from a file, sealed off, and with its source as text", async () => {
    const folder = tempFolder({
      'one/src/index.ts': LISTENER,
      'two/src/index.ts': `${LISTENER}// </script><img src=y id=injected>`,
    });
    const { stderr } = await arcadeHere(['compare', 'one', 'two', '--out', 'page'], {
      cwd: folder,
    });
    expect(stderr).to.equal('');
    const page = await browser.open(pathToFileURL(join(folder, 'page', 'index.html')).href);
    const [basic, extra] = await framesOf(page);

    // A game's own code has no real clock to be slow by.
    await extra.evaluate(`{
      const { game } = document.querySelector('.game');
      const draw = game.draw.bind(game);
      window.slowFrames = 0;
      game.draw = (g) => {
        for (const end = performance.now() + 45; performance.now() < end; );
        slowFrames++;
        draw(g);
      };
    }`);
    await basic.locator('canvas').click();
    await page.keyboard.down('ArrowLeft');
    await until(extra, ({ log }) => log.filter((entry) => /ArrowLeft/.test(entry)).length > 2);
    await page.keyboard.up('ArrowLeft');
    await extra.locator('canvas').click();
    await page.keyboard.press('KeyX');
    await until(basic, ({ log }) => /keyUp,KeyX/.test(log));
    await page.getByRole('button', { name: 'Freeze' }).click();
    // An input after the last step tells when each frame has caught up.
    await extra.evaluate('parent.postMessage({ type: "control", id: "end" }, "*")');
    const logs = [];
    for (const frame of [basic, extra]) {
      await until(frame, ({ log }) => /control,end/.test(log));
      logs.push((await frame.evaluate(SNAPSHOT)).log.filter((entry) => !/pointer/.test(entry)));
    }
    expect(await extra.evaluate('slowFrames'), 'slow frames').to.be.above(0);
    expect(logs[0]).to.deep.equal(logs[1]).and.to.have.length.above(8);

    await page.getByText('<img src=y id=injected>').waitFor();
    expect(await page.locator('#injected').count()).to.equal(0);
    await expectAccessible(page);

    const site = await serve(folder);
    const reach = await extra.evaluate(`Promise.all([
      fetch('${site.url}one/src/index.ts', { mode: 'no-cors' }).then(() => 'fetched', () => 'refused'),
      new Promise((resolve) => resolve(parent.document.title)).catch(() => 'refused'),
    ])`);
    site.stop();
    await page.close();
    expect(reach).to.deep.equal(['refused', 'refused']);
    expect(
      browser.problems.splice(0).filter((problem) => !/Content Security Policy/.test(problem)),
    ).to.deep.equal([]);
  });

  it('stops a game that loops without end, and plays the other on', async () => {
    const folder = tempFolder({
      'one/src/index.ts': LISTENER,
      'two/src/index.ts': LISTENER.replace('handle(input) {', "$& while (input.key === 'KeyX');"),
    });
    await arcadeHere(['compare', 'one', 'two', '--out', 'page'], { cwd: folder });
    const page = await browser.open(pathToFileURL(join(folder, 'page', 'index.html')).href);
    const [basic, extra] = await framesOf(page);
    await basic.locator('canvas').click();
    await page.keyboard.press('KeyX');
    await extra.getByText('A loop was still running').waitFor();
    await until(basic, ({ log }) => /keyUp,KeyX/.test(log));
  });
});
