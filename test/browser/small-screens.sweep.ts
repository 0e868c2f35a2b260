import { expect } from 'chai';
import { frames, letPass } from '../support/game-clock.ts';
import { PHONE, press, touch, useGames } from './games-site.ts';

const SCREENS = {
  'a phone': PHONE,
  'a phone held sideways': touch(640, 360),
  'a small laptop': { viewport: { width: 1366, height: 680 } },
};

const wordsOf = (page) => page.locator('.game canvas').getAttribute('aria-description');

describe('the games', () => {
  const open = useGames();

  for (const [screen, options] of Object.entries(SCREENS)) {
    it(`fit ${screen}, and name keys only where there are some`, async () => {
      for (const [lab, ...presses] of [
        ['noverlap', 'Start', 'Pause'],
        ['dr-mario-basic', 'Start', 'Pause', 'Quit'],
        ['dr-mario-extra', 'Start'],
        ['dr-mario-extra', 'Versus'],
      ]) {
        const page = await open(lab, options);
        for (const name of [undefined, ...presses]) {
          if (name) await press(page, name);
          await letPass(page, 50);
          await frames(page, 4);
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
});
