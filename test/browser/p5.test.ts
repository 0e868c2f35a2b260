import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { pixelsOf } from '../../classroom/grader/rubric/pixels.ts';
import { ROOT, startDevServer } from '../support/arcade.ts';
import { useBrowser } from '../support/browser.ts';
import { imageFile, p5Project, sandboxed } from '../support/p5-lab.ts';

/** At most this share of a scene's pixels may differ by more than this much in any channel. */
const TOLERANCE = { share: 0.005, level: 48 };
/** The box that holds a scene's text may be off by this much on each side. */
const TEXT_TOLERANCE_PX = 6;

const fixture = (name) => readFileSync(join(ROOT, 'test/fixtures/p5', name), 'utf8');
const namesIn = (text) =>
  [...text.split('export const')[1].matchAll(/^ {2}(?:'(.+?)'|(\w+))[:(]/gm)].map(
    ([, quoted, plain]) => quoted ?? plain,
  );

const GAME = `import { p } from '#framework';
import { REFUSED } from './refused.ts';
import { SCENES } from './scenes.ts';

export function createGame(services, name) {
  const log = [];
  let x = 0;
  return {
    size: { width: 200, height: 200 },
    handle(input) {
      if (input.type === 'keyDown') p.loadSound('beep.wav').play();
    },
    tick() {
      if (log.length === 20) return;
      const numbers = [p.random(), Math.random(), services.random.next(), p.noise(p.frameCount / 7)];
      const words = [typeof window, typeof globalThis.document, (1234.5).toLocaleString()];
      log.push([...numbers, ...words, p.frameCount, p.millis(), p.deltaTime, performance.now()]);
    },
    draw(g) {
      if (name === 'moves') x++;
      if (name === 'logic') g.circle(g.random(9), Math.random(), services.random.next());
      g.background(255);
      SCENES[name]?.(g);
      if (REFUSED[name]) throw (REFUSED[name][0](g), new Error('It was allowed.'));
    },
    snapshot: () => ({ log, x, advice: REFUSED[name]?.[1] }),
  };
}`;

function inkBox({ width, data }) {
  const box = [Infinity, Infinity, 0, 0];
  for (let at = 0; at < data.length / 4; at++) {
    if (data[4 * at] > 160) continue;
    const place = [at % width, Math.floor(at / width)];
    box.forEach(
      (side, index) => (box[index] = Math[index < 2 ? 'min' : 'max'](side, place[index % 2])),
    );
  }
  return box;
}

describe('p5, in Chromium and in the grader', () => {
  const { newContext, problems } = useBrowser();
  let project, server, start;
  before(async () => {
    const more = { 'src/scenes.ts': fixture('scenes.ts'), 'src/refused.ts': fixture('refused.ts') };
    project = p5Project(GAME, more);
    [server, start] = await Promise.all([
      startDevServer(['probe'], { cwd: project }),
      sandboxed(project),
    ]);
  });
  after(() => server?.stop());

  async function visit(page, name) {
    await page.evaluate(() => document.querySelector('.game')?.replaceChildren());
    await page.goto(`${server.url}?seed=1#${name}`);
  }
  const newPage = async () => (await newContext()).newPage();
  const snapshot = "document.querySelector('.game').game.snapshot()";

  /** The first frame and no other, so that its random numbers are those of no ticks. */
  async function firstFrame(page, name) {
    await visit(page, name);
    await page.waitForFunction(
      () => globalThis.nextFrame && document.querySelector('canvas'),
      undefined,
      { polling: 10 },
    );
    const base64 = await page.evaluate(() => {
      globalThis.nextFrame();
      const { data } = document
        .querySelector('canvas')
        .getContext('2d')
        .getImageData(0, 0, 200, 200);
      return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(''));
    });
    return { width: 200, data: Buffer.from(base64, 'base64') };
  }

  it('gives the same picture of each scene', async () => {
    const page = await newPage();
    await page.addInitScript(() => {
      const waiting = [];
      globalThis.requestAnimationFrame = (frame) => waiting.push(frame);
      globalThis.nextFrame = () => waiting.splice(0).forEach((frame) => frame());
    });
    const names = namesIn(fixture('scenes.ts'));
    expect(names).to.have.length(19);
    const different = [];
    for (const name of names) {
      const [seen, graded] = [await firstFrame(page, name), pixelsOf((await start(name)).frame())];
      expect(inkBox(graded)[0], `The ink of ${name}`).to.be.below(200);
      if (name.startsWith('text')) {
        const [a, b] = [inkBox(seen), inkBox(graded)];
        const off = Math.max(...a.map((side, at) => Math.abs(side - b[at])));
        if (off > TEXT_TOLERANCE_PX) different.push(`${name}: ${a.join()} and ${b.join()}`);
        continue;
      }
      const isOff = (at) => Math.abs(seen.data[at] - graded.data[at]) > TOLERANCE.level;
      let count = 0;
      for (let at = 0; at < graded.data.length; at += 4) {
        if ([0, 1, 2, 3].some((channel) => isOff(at + channel))) count++;
      }
      if (count > TOLERANCE.share * 200 * 200) different.push(`${name}: ${count} pixels`);
    }
    expect(different).to.deep.equal([]);
  });

  it('gives logic the same numbers, times and globals, however often it is drawn', async () => {
    const page = await newPage();
    await visit(page, 'logic');
    await page.waitForFunction(
      `document.querySelector('.game')?.game?.snapshot().log.length === 20`,
    );
    const game = await start('logic');
    game.ask('tick', 20);
    const { log } = game.ask('snapshot');
    expect((await page.evaluate(snapshot)).log).to.deep.equal(log);
    expect(log[2].slice(4)).to.deep.equal([
      'undefined',
      'undefined',
      '1,234.5',
      3,
      50,
      1000 / 60,
      50,
    ]);
  });

  it('refuses each thing in the same words, and at the same line', async () => {
    const page = await newPage();
    for (const name of namesIn(fixture('refused.ts'))) {
      const game = await start(name);
      const { advice } = game.ask('snapshot');
      let refusal;
      try {
        game.frame();
      } catch (error) {
        refusal = error;
      }
      expect(refusal.reason).to.contain(advice);
      await visit(page, name);
      const shown = await page
        .getByRole('alert')
        .filter({ hasText: /\nat labs/ })
        .innerText();
      expect(shown).to.equal(`The game stopped. ${refusal.reason}\nat ${refusal.place}`);
      expect(problems.splice(0)).to.have.length(1);
    }
  });

  it('says so when a game moves itself in draw, and plays on', async () => {
    const page = await newPage();
    await visit(page, 'moves');
    expect(await page.getByRole('alert').innerText()).to.contain('drawing changed snapshot().x');
    await page.waitForFunction(`${snapshot}.x > 5`);
    expect(await page.getByRole('alert').count()).to.equal(1);
  });

  it('plays a sound file', async () => {
    const page = await newPage();
    await page.addInitScript(() => {
      globalThis.Audio = class extends Audio {
        onended = this.addEventListener('ended', () => (globalThis.played = this.duration));
      };
    });
    await visit(page, '');
    await page.locator('canvas').click();
    await page.keyboard.press('a');
    await page.waitForFunction(() => globalThis.played === 0.25);
  });

  it('holds a looping sound while the player is away', async () => {
    const page = await newPage();
    await page.addInitScript(() => {
      globalThis.Audio = class extends Audio {
        play() {
          globalThis.music = Object.assign(this, { loop: true });
          return super.play();
        }
      };
    });
    await visit(page, '');
    await page.locator('canvas').click();
    await page.keyboard.press('a');
    await page.waitForFunction('globalThis.music?.paused === false');
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      delete document.hidden;
    });
    expect(await page.evaluate('music.paused')).to.equal(true);
    await page.keyboard.press('z');
    expect(await page.evaluate('music.paused')).to.equal(false);
  });

  it('takes up an image that is added while the page is open, and refuses a library', async () => {
    const page = await newPage();
    await visit(page, 'missingImage');
    await page.getByText('There is no image').waitFor();
    writeFileSync(join(project, 'labs/probe/assets/ship.png'), imageFile(8));
    await page.getByText('It was allowed.').waitFor();

    writeFileSync(join(project, 'labs/probe/src/index.ts'), `import 'lit-html';\n${GAME}`);
    const refusal = await sandboxed(project).catch((error) => error);
    await page.getByText(refusal.reason).waitFor();
    problems.splice(0);
  });
});
