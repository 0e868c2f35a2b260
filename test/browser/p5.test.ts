import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { pixelsOf } from '../../classroom/grader/rubric/pixels.ts';
import { ROOT, startDevServer } from '../support/arcade.ts';
import { useHeadlessShell } from '../support/browser.ts';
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
import { SKETCHES } from './sketches.ts';

const SOUNDS = {
  KeyA: (sound) => sound.play(),
  KeyL: (sound) => sound.loop(),
  KeyV: (sound) => [sound.setVolume(0.5), sound.rate(2)],
};

export function createGame(services, name) {
  const log = [];
  if (SKETCHES[name]) return { ...SKETCHES[name](log), snapshot: () => ({ log }) };
  if (name === 'async') return (async () => ({}))();
  const beep = p.loadSound('beep.wav');
  let x = 0;
  return {
    size: { width: 200, height: 200 },
    handle(input) {
      if (input.type === 'pointerDown') log.push(p.mouseButton);
      if (input.type === 'keyDown') SOUNDS[input.key]?.(beep);
    },
    tick() {
      const numbers = [p.random(), Math.random(), services.random.next(), p.noise(p.frameCount / 7)];
      const words = [typeof window, typeof globalThis.document, (1234.5).toLocaleString()];
      log.push([...numbers, ...words, p.frameCount, p.millis(), p.deltaTime, performance.now()]);
    },
    draw(g) {
      if (name === 'moves') x++;
      if (name === 'logic') g.circle(g.random(9), Math.random(), services.random.next());
      g.background(255);
      SCENES[name]?.(g);
      if (!REFUSED[name] || REFUSED[name][0](g) instanceof Promise) return;
      throw new Error('It was allowed.');
    },
    snapshot: () => ({ log, x, advice: REFUSED[name]?.[1] }),
  };
}`;

/** Time passes only when a test says so. */
const MAIN = `import { mountGame, whenAssetsAreReady } from '#sketch';
import { createGame } from './src/index.ts';

globalThis.play = (name) => {
  globalThis.sketch?.remove();
  globalThis.sketch = mountGame('#game', (services) => createGame(services, name));
  sketch.isFrozen = true;
  sketch.frame();
};
globalThis.tick = (steps) => {
  for (let step = 0; step < steps; step++) sketch.step(), sketch.frame();
  return sketch.world.game.snapshot();
};
globalThis.ready = new Promise((resolve) => whenAssetsAreReady(resolve));
ready.then(() => play(location.hash.slice(1)));`;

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

function pixelsThatDiffer(seen, graded) {
  const isOff = (at) => Math.abs(seen.data[at] - graded.data[at]) > TOLERANCE.level;
  let count = 0;
  for (let at = 0; at < graded.data.length; at += 4) {
    if ([0, 1, 2, 3].some((channel) => isOff(at + channel))) count++;
  }
  return count;
}

async function pixelsOn(page) {
  const base64 = await page.evaluate(() => {
    const { data } = document.querySelector('canvas').getContext('2d').getImageData(0, 0, 200, 200);
    return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(''));
  });
  return { width: 200, data: Buffer.from(base64, 'base64') };
}

/** Gives the page the list `sounds`, of every element that has been made to play one. */
function noteSounds() {
  globalThis.sounds = [];
  globalThis.Audio = class extends Audio {
    hasEnded = new Promise((resolve) => this.addEventListener('ended', resolve));
    number = globalThis.sounds.push(this);
  };
}

describe('p5, in Chromium and in the grader', () => {
  const { newContext, problems } = useHeadlessShell();
  let project, server, start;
  before(async () => {
    const files = ['scenes.ts', 'refused.ts', 'sketches.ts'].map((name) => [
      `src/${name}`,
      fixture(name),
    ]);
    project = p5Project(GAME, { ...Object.fromEntries(files), 'main.ts': MAIN });
    [server, start] = await Promise.all([
      startDevServer(['probe'], { cwd: project }),
      sandboxed(project),
    ]);
  });
  after(() => server?.stop());

  async function open(name = '') {
    const page = await (await newContext()).newPage();
    await page.addInitScript(noteSounds);
    await page.goto(`${server.url}?seed=1#${name}`);
    await page.evaluate('ready');
    return page;
  }

  it('gives the same picture of each scene', async () => {
    const page = await open();
    const names = namesIn(fixture('scenes.ts'));
    expect(names).to.have.length(19);
    const different = [];
    for (const name of names) {
      await page.evaluate(`play('${name}')`);
      const [seen, graded] = [await pixelsOn(page), pixelsOf((await start(name)).frame())];
      expect(inkBox(graded)[0], `The ink of ${name}`).to.be.below(200);
      if (name.startsWith('text')) {
        const [a, b] = [inkBox(seen), inkBox(graded)];
        const off = Math.max(...a.map((side, at) => Math.abs(side - b[at])));
        if (off > TEXT_TOLERANCE_PX) different.push(`${name}: ${a.join()} and ${b.join()}`);
        continue;
      }
      const count = pixelsThatDiffer(seen, graded);
      if (count > TOLERANCE.share * 200 * 200) different.push(`${name}: ${count} pixels`);
    }
    expect(different).to.deep.equal([]);
  });

  it('gives logic the same numbers, times and globals, however often it is drawn', async () => {
    const page = await open('logic');
    const game = await start('logic');
    game.ask('tick', 20);
    const { log } = game.ask('snapshot');
    expect((await page.evaluate('tick(20)')).log).to.deep.equal(log);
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

  it('plays ported sketches alike, with their sounds, callbacks and promises', async () => {
    const page = await open();
    const logs = {};
    for (const name of namesIn(fixture('sketches.ts'))) {
      const game = await start(name);
      const space = { type: 'keyDown', key: 'Space', repeat: false };
      game.ask('tick', 12);
      for (const type of ['keyDown', 'keyUp']) game.ask('handle', { ...space, type });
      game.ask('tick', 28);
      logs[name] = game.ask('snapshot').log;

      await page.evaluate(`play('${name}'), tick(12)`);
      await page.keyboard.press('Space');
      expect((await page.evaluate('tick(28)')).log, name).to.deep.equal(logs[name]);
      const count = pixelsThatDiffer(await pixelsOn(page), pixelsOf(game.frame()));
      expect(count, name).to.be.at.most(TOLERANCE.share * 200 * 200);
    }
    expect(logs.flappy).to.include('ended at 27');
    expect(logs.fireflies.at(-1)).to.deep.equal([true, 0.2, 0.25]);
    expect(logs.countdown.map((entry) => (entry.map ? entry[1] : entry))).to.deep.equal([
      'song',
      '255,0,0,255',
      6,
      12,
      18,
      'caught',
      'done',
    ]);
  });

  it('tells the buttons of the mouse apart', async () => {
    const page = await open();
    for (const button of ['right', 'middle', 'left']) {
      await page.locator('canvas').click({ button });
    }
    expect((await page.evaluate('tick(0)')).log).to.deep.equal(['right', 'center', 'left']);
  });

  it('refuses each thing in the same words, and at the same line', async () => {
    const page = await open();
    for (const name of namesIn(fixture('refused.ts'))) {
      const game = await start(name);
      const { advice } = game.ask('snapshot');
      let refusal;
      try {
        game.frame();
      } catch (error) {
        refusal = error;
      }
      expect(refusal?.reason, name).to.contain(advice);
      await page.evaluate(`play('${name}')`);
      const shown = await page
        .getByRole('alert')
        .filter({ hasText: /\nat labs/ })
        .innerText();
      expect(shown).to.equal(`The game stopped. ${refusal.reason}\nat ${refusal.place}`);
      expect(problems.join()).not.to.contain('game$');
      expect(problems.splice(0)).to.have.length(1);
    }

    const { reason } = await start('async').catch((error) => error);
    expect(reason).to.contain('Leave out async and await');
    await page.evaluate("play('async')");
    expect(await page.getByRole('alert').innerText()).to.contain(reason);
    expect(problems.splice(0)).to.have.length(1);
  });

  it('says so when a game moves itself in draw, and plays on', async () => {
    const page = await open('moves');
    expect(await page.getByRole('alert').innerText()).to.contain('drawing changed snapshot().x');
    expect((await page.evaluate('tick(5)')).x).to.equal(6);
    expect(await page.getByRole('alert').count()).to.equal(1);
  });

  it('plays a sound file', async () => {
    const page = await open();
    await page.locator('canvas').click();
    await page.keyboard.press('a');
    expect(await page.evaluate('sounds[0].hasEnded.then(() => sounds[0].duration)')).to.equal(0.25);
  });

  it('changes a looping sound as it plays, and holds it while the player is away', async () => {
    const page = await open();
    await page.locator('canvas').click();
    for (const key of 'lv') await page.keyboard.press(key);
    const music = () =>
      page.evaluate(
        'sounds.map(({ paused, volume, playbackRate }) => [paused, volume, playbackRate])',
      );
    expect(await music()).to.deep.equal([[false, 0.5, 2]]);
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      delete document.hidden;
    });
    expect(await music()).to.deep.equal([[true, 0.5, 2]]);
    await page.keyboard.press('z');
    expect(await music()).to.deep.equal([[false, 0.5, 2]]);
  });

  it('takes up an image that is added while the page is open, and refuses a library or a bare await', async () => {
    const page = await open('missingImage');
    await page.getByText('There is no image').waitFor();
    writeFileSync(join(project, 'labs/probe/assets/ship.png'), imageFile(8));
    await page.getByText('It was allowed.').waitFor();

    for (const code of ["import 'lit-html'", "await p.loadImage('tile.png')"]) {
      writeFileSync(join(project, 'labs/probe/src/index.ts'), `${code};\n${GAME}`);
      const refusal = await sandboxed(project).catch((error) => error);
      await page.getByText(refusal.reason).waitFor();
    }
    problems.splice(0);
  });
});
