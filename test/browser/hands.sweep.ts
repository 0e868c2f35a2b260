// What fingers, other keyboards and small screens do to the games.
import { expect } from 'chai';
import { useBrowser } from '../support/browser.ts';
import { IS_SETTLED, letPass, passUntil, STOPPED_CLOCK } from '../support/game-clock.ts';
import { builtSite, serve } from '../support/site.ts';

const SNAPSHOT = 'document.querySelector(".game").game.snapshot()';
const touch = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
const PHONE = touch(360, 640);
const SCREENS = {
  'a phone': PHONE,
  'a phone held sideways': touch(640, 360),
  'a small laptop': { viewport: { width: 1366, height: 680 } },
};

const button = (page, name) => page.getByRole('button', { name, exact: true });
const phaseOf = async (page) => (await page.evaluate(SNAPSHOT)).phase;
const wordsOf = (page) => page.locator('.game canvas').getAttribute('aria-description');
const frames = (page) =>
  page.evaluate(async () => {
    for (let left = 4; left > 0; left--) await new Promise(requestAnimationFrame);
  });

/** Scatters pills at full speed, game after game, until the game offers a control of this name. */
const playUntil = async (page, label, mode = 'start') => {
  await page.evaluate(
    ([wanted, id]) => {
      const { game } = document.querySelector('.game');
      const offers = (name) => game.controls().some((control) => control.label === name);
      const press = (key) => game.handle({ type: 'keyDown', key, repeat: false });
      game.handle({ type: 'control', id: 'viruses', value: 40 });
      for (let turn = 0; turn < 1e5 && !offers(wanted); turn++) {
        for (const next of ['save', 'menu', id]) game.handle({ type: 'control', id: next });
        for (let moves = turn % 4; moves > 0; moves--) {
          press(turn % 7 < 3 ? 'ArrowLeft' : 'ArrowRight');
        }
        for (let steps = 0; steps < 60; steps++) game.tick(1000 / 60);
        // Only a game in which both have scored asks for two names.
        if (wanted === 'Save' && id === 'alternate' && offers('Save')) {
          const stored = JSON.parse(localStorage.getItem('dr-mario-extra.high-scores'));
          if (stored.data.length === 2) return;
          game.handle({ type: 'control', id: 'save' });
          localStorage.removeItem('dr-mario-extra.high-scores');
        }
      }
    },
    [label, mode],
  );
  await letPass(page, 20);
};

/** Acts as soon as an element is there. The guard's time stands still, so no machine is too slow. */
async function atOnce(page, reveal, target, act) {
  await page.evaluate(() => {
    const realTimeout = setTimeout.bind(window);
    const held = [];
    window.setTimeout = (callback) => held.push(callback) && undefined;
    window.letTimePass = () => {
      window.setTimeout = realTimeout;
      for (const callback of held) callback();
    };
  });
  await reveal();
  await target.waitFor();
  await frames(page);
  await page.requestGC();
  await act();
  await frames(page);
  await page.evaluate('letTimePass()');
}

const tapAtOnce = (page, reveal, target) =>
  atOnce(page, reveal, target, async () => {
    const { x, y, width, height } = await target.boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  });

/** Presses the key at a place of the keyboard, on a layout where it types `key`. */
async function pressOnLayout(page, code, key) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp']) {
    await session.send('Input.dispatchKeyEvent', { type, code, key });
  }
}

describe('the games in real hands', () => {
  const browser = useBrowser();
  let server;
  before(async () => (server = await serve(await builtSite())));
  after(() => server?.stop());

  async function open(lab, options = {}) {
    const page = await (await browser.newContext(options)).newPage();
    await page.addInitScript(STOPPED_CLOCK);
    await page.goto(`${server.url}${lab}/?seed=1`);
    await button(page, 'Start').waitFor();
    return page;
  }

  describe('a tap on what has just appeared', () => {
    it('does not quit Dr. Mario as it ends, though a later one does', async () => {
      const page = await open('dr-mario-basic', PHONE);
      await button(page, 'Start').tap();
      await button(page, 'Pause').tap({ trial: true });
      const end = async () => {
        await playUntil(page, 'Play again', 'none');
        await button(page, 'Play again').waitFor();
      };
      await tapAtOnce(page, end, button(page, 'Quit'));
      expect(await phaseOf(page)).to.equal('over');
      await button(page, 'Quit').tap();
      expect(await phaseOf(page)).to.equal('quit');
    });

    it('does not pause a new Noverlap', async () => {
      const page = await open('noverlap', PHONE);
      await tapAtOnce(page, () => button(page, 'Start').tap(), button(page, 'Pause'));
      expect(await button(page, 'Resume').count()).to.equal(0);
    });

    it("does not skip Extra's results", async () => {
      const page = await open('dr-mario-extra', PHONE);
      await playUntil(page, 'Save');
      await button(page, 'Save').tap({ trial: true });
      await tapAtOnce(page, () => button(page, 'Save').tap(), button(page, 'Play again'));
      expect(await phaseOf(page)).to.equal('over');
    });
  });

  describe('a turn to another window', () => {
    const leave = (page) =>
      page.evaluate(() => {
        Object.defineProperty(document, 'hidden', { value: true, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
        delete document.hidden;
        return document.querySelectorAll('.waiting:not(.lifted)').length;
      });

    for (const lab of ['noverlap', 'dr-mario-basic']) {
      it(`covers ${lab} only while it runs`, async () => {
        const page = await open(lab);
        expect(await leave(page)).to.equal(0);
        await page.keyboard.press('Enter');
        expect(await leave(page)).to.equal(1);
        for (const key of ['x', 'p']) await page.keyboard.press(key);
        expect(await leave(page)).to.equal(0);
      });
    }

    it('lets no click of a double click on Carry on through to the game', async () => {
      const page = await open('noverlap');
      await page.keyboard.press('Enter');
      await leave(page);
      await page.evaluate(() => {
        window.types = [];
        document.querySelector('.game').game.handle = ({ type }) => types.push(type);
        window.setTimeout = () => {};
      });
      await button(page, 'Carry on').dblclick();
      await letPass(page, 1000);
      expect(await page.evaluate('types')).not.to.include('pointerDown');
      expect((await page.evaluate(SNAPSHOT)).circles).not.to.have.length(0);
    });
  });

  describe('keys and clicks', () => {
    it("go by Dvorak's letters and WASD's places, and take the number pad's Enter", async () => {
      const page = await open('dr-mario-extra');
      await pressOnLayout(page, 'Period', 'v');
      await passUntil(page, `${SNAPSHOT}.rival?.pill.length > 0`);
      await pressOnLayout(page, 'KeyD', 'e');
      await pressOnLayout(page, 'KeyP', 'l');
      expect(await phaseOf(page)).to.equal('playing');
      await pressOnLayout(page, 'KeyR', 'p');
      const { phase, pill } = await page.evaluate(SNAPSHOT);
      expect([phase, pill[0].column]).to.deep.equal(['paused', 4]);
      for (const key of ['Escape', 'NumpadEnter']) await page.keyboard.press(key);
      expect(await phaseOf(page)).to.equal('quit');
    });

    it("leave Space to Noverlap after a click on Resume, and allow for a canvas's border", async () => {
      const page = await open('noverlap');
      await page.addStyleTag({ content: 'canvas { border: 30px solid; padding: 10px }' });
      for (const name of ['Start', 'Pause', 'Resume']) await button(page, name).click();
      await button(page, 'Pause').waitFor();
      await page.evaluate(() => {
        window.inputs = [];
        document.querySelector('.game').game.handle = (input) => inputs.push(input);
      });
      await page.keyboard.press('Space');
      const canvas = page.locator('.game canvas');
      const { width } = await canvas.boundingBox();
      // The place is counted from inside the border, and is scrolled into view.
      await canvas.click({ position: { x: 10 + (width - 80) / 10, y: 10 } });
      const seen = await page.evaluate('inputs');
      expect(seen[0]).to.include({ type: 'keyDown', key: 'Space' });
      expect(seen.at(-1).x).to.be.closeTo(50, 2);
      expect(seen.at(-1).y).to.be.closeTo(0, 2);
    });
  });

  for (const [screen, options] of Object.entries(SCREENS)) {
    it(`fit ${screen}, and name keys only where there are some`, async () => {
      const page = await (await browser.newContext(options)).newPage();
      for (const [lab, ...presses] of [
        ['noverlap', 'Start', 'Pause'],
        ['dr-mario-basic', 'Start', 'Pause', 'Quit'],
        ['dr-mario-extra', 'Start'],
        ['dr-mario-extra', 'Versus'],
      ]) {
        await page.goto(`${server.url}${lab}/`);
        await button(page, 'Start').waitFor();
        for (const name of [undefined, ...presses]) {
          // Playwright scrolls about while a button takes no taps.
          await page.waitForFunction(IS_SETTLED);
          if (name) await button(page, name).click();
          await frames(page);
          const outside = await page.$$eval('.game :is(canvas, .control)', (parts) =>
            parts
              .filter((part) => {
                const { left, top, right, bottom } = part.getBoundingClientRect();
                return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
              })
              .map((part) => part.dataset.control ?? 'canvas'),
          );
          expect(outside, `${lab} after ${name}`).to.deep.equal([]);
          const words = `${await wordsOf(page)} ${await page.locator('.game').innerText()}`;
          const namesKeys = /Press|Enter|Esc|Space|keys|W A S D|\(M\)/i.test(words);
          if (options.hasTouch || !name) expect(namesKeys, words).to.equal(!options.hasTouch);
        }
      }
    });
  }

  it("open from the picture on the gallery's card", async () => {
    const page = await browser.open(server.url);
    await page.locator('.lab', { hasText: 'Noverlap' }).locator('img').click();
    await page.waitForURL(`${server.url}noverlap/`);
  });

  describe('Dr. Mario Extra', () => {
    const names = async (page) =>
      (await page.evaluate(SNAPSHOT)).highScores.map(({ name }) => name);

    it('counts in, asks before quitting, and remembers its options', async () => {
      const page = await open('dr-mario-extra');
      await page.getByLabel('Viruses').fill('21');
      await page.getByLabel('Speed').fill('3');
      await page.getByLabel('Sound').uncheck();
      await page.reload();
      expect(await page.getByLabel('Speed').inputValue()).to.equal('3');
      expect(await page.getByLabel('Sound').isChecked()).to.equal(false);
      await button(page, 'Start').click();
      await page.locator('canvas[aria-description*="Go in"]').waitFor();
      expect((await page.evaluate(SNAPSHOT)).board).to.have.length(21);
      await page.keyboard.press('Escape');
      await button(page, 'Keep playing').click();
      expect(await phaseOf(page)).to.equal('playing');
      for (const name of ['Quit', 'Yes, quit']) await button(page, name).click();
      expect(await phaseOf(page)).to.equal('quit');
    });

    it('takes the second name after a click on Save, and keeps it through a reload', async () => {
      const page = await open('dr-mario-extra');
      await playUntil(page, 'Save', 'alternate');
      await page.locator('input[type=text]:focus').waitFor();
      await page.keyboard.type('Ana');
      await button(page, 'Save').click();
      await frames(page);
      await page.keyboard.type('Max\n');
      await button(page, 'Play again').waitFor();
      await page.reload();
      await button(page, 'Start').waitFor();
      expect(await names(page)).to.deep.equal(['Ana', 'Max']);
    });

    it('takes a double Enter for one, at the first name and at the last', async () => {
      const page = await open('dr-mario-extra');
      await playUntil(page, 'Save', 'alternate');
      const field = page.locator('input[type=text]:focus');
      const enter = () => page.keyboard.press('Enter');
      await field.waitFor();
      for (const [name, next] of [
        ['Ana', field],
        ['Max', button(page, 'Play again')],
      ]) {
        await page.keyboard.type(name);
        await atOnce(page, enter, next, enter);
      }
      expect([await phaseOf(page), await names(page)]).to.deep.equal(['over', ['Ana', 'Max']]);
    });

    it('keeps a score through a reload at the name prompt', async () => {
      const page = await open('dr-mario-extra');
      await playUntil(page, 'Save');
      await page.reload();
      await button(page, 'Start').waitFor();
      expect(await names(page)).to.deep.equal(['Player 1']);
    });
  });
});
