import { expect } from 'chai';
import { letPass, passUntil } from '../support/game-clock.ts';
import { button, phaseOf, press, SNAPSHOT, useGames } from './games-site.ts';

/** Presses the key at a place of the keyboard, on a layout where it types `key`. */
async function pressOnLayout(page, code, key) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp']) {
    await session.send('Input.dispatchKeyEvent', { type, code, key });
  }
}

describe('the games', () => {
  const open = useGames();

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

    it('lets no click of a double click on Play on through to the game', async () => {
      const page = await open('noverlap');
      await page.keyboard.press('Enter');
      await leave(page);
      await page.evaluate(() => {
        window.types = [];
        document.querySelector('.game').game.handle = ({ type }) => types.push(type);
        window.setTimeout = () => {};
      });
      await button(page, 'Play on').dblclick();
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
      for (const name of ['Start', 'Pause', 'Resume']) await press(page, name);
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
});
