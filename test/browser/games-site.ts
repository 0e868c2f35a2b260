import { useHeadlessShell } from '../support/browser.ts';
import { frames, letPass, settle, STOPPED_CLOCK } from '../support/game-clock.ts';
import { useSite } from '../support/site.ts';

export const SNAPSHOT = 'document.querySelector(".game").game.snapshot()';
export const touch = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});
export const PHONE = touch(360, 640);

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const phaseOf = async (page) => (await page.evaluate(SNAPSHOT)).phase;

/** Clicks a button, without waiting out the moment for which a new one takes no taps. */
export async function press(page, name) {
  await button(page, name).waitFor();
  await settle(page);
  await button(page, name).click();
}

/** Call first inside a `describe`. Its `open()` gives a game of the built site, with time stopped. */
export function useGames() {
  const browser = useHeadlessShell();
  const site = useSite();
  return async function open(lab, { script = '', ...options } = {}) {
    const page = await browser.open(`${site.url}${lab}/?seed=1`, {
      ...options,
      script: STOPPED_CLOCK + script,
    });
    await button(page, 'Start').waitFor();
    return page;
  };
}

/** Scatters pills at full speed, game after game, until the game offers a control of this name. */
export const playUntil = async (page, label, mode = 'start') => {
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
export async function atOnce(page, reveal, target, act) {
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
  await frames(page, 4);
  await page.requestGC();
  await act();
  await frames(page, 4);
  await page.evaluate('letTimePass()');
}
