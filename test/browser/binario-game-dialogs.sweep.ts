// A dialog may stay open for any time, and a browser collects garbage meanwhile.
import { expect } from 'chai';
import { frames, RUNNING_CLOCK, settle } from '../support/game-clock.ts';
import { KeyboardPlayer, saveText, TouchPlayer } from './binario-game-players.ts';
import { codeIn, nearlyDone, useBinario } from './binario-game-site.ts';

const CODE = codeIn('first-steps');
/** Longer than anything ignores taps. */
const IDLE_FRAMES = 45;

/** Lets the dialog settle, collects the garbage, answers, and sees that the page takes taps again. */
async function answerLate(player, title, answer, next?) {
  const { page } = player;
  await page.getByRole('dialog', { name: title }).waitFor();
  await frames(page, IDLE_FRAMES);
  await page.requestGC();
  await player.choose(answer);
  // A look at the page's styles or animations would wake it, which a player can't do.
  await frames(page, IDLE_FRAMES);
  await (next ?? page.locator('main :is(a, button:enabled):visible').first()).tap({ trial: true });
}

describe("Binario's dialogs, under a forced collection of garbage", () => {
  const binario = useBinario();
  const visit = (address, gems, Player = TouchPlayer) =>
    binario.visit(Player, address, {
      stored: saveText({ gems }, { bookmarks: [nearlyDone(CODE)] }),
      clock: RUNNING_CLOCK,
      reducedMotion: 'no-preference',
    });

  it('leave a puzzle playable', async () => {
    const player = await visit(`#/play/${CODE}`, 0);
    await player.reach('playing');
    await player.page.evaluate("dispatchEvent(new Event('blur'))");
    await answerLate(player, 'Paused', 'Resume');
    await player.choose('More');
    await answerLate(player, /^This puzzle/, 'Close');
    await player.choose('More');
    await answerLate(player, /^This puzzle/, 'Share', player.page.getByText('Copy link'));
    await answerLate(player, 'Share this puzzle', 'Close');
    await player.choose('Reset');
    await answerLate(player, 'Reset this puzzle?', 'Cancel');
    await player.choose(/^Hint/);
    await answerLate(player, 'Not enough gems', 'Cancel');
    await settle(player.page);
    await player.finish();
    await player.page.requestGC();
    await player.choose('Store');
    await player.reach('store');
  });

  it('leave the menus usable', async () => {
    const player = await visit('#/store', 0);
    const { page } = player;
    const go = (place) => page.goto(page.url().replace(/#.*/, place));
    await player.choose('advertisement');
    await answerLate(player, '', 'Cancel');
    await go('#/mode/traditional');
    await player.choose('Second Thoughts');
    await answerLate(player, 'is locked', /Cancel|Close/);
    await go('#/store');
    await player.choose('A handful');
    await answerLate(player, '', 'Pretend to pay');
    await go('#/mode/traditional');
    await player.choose('Second Thoughts');
    await answerLate(player, 'Unlock', 'Unlock');
    await go('#/settings');
    const buffer = Buffer.from(saveText({ gems: 5 }));
    await page
      .getByLabel('Import')
      .setInputFiles({ name: 's.json', mimeType: 'text/json', buffer });
    await answerLate(player, 'Replace your save?', 'Replace');
    expect((await player.saved()).progress).to.include({ gems: 5 });
  });

  it("don't let the Enter that wins also leave the win's card", async () => {
    const player = await binario.visit(KeyboardPlayer, `#/play/${CODE}`, {
      stored: saveText({}, { bookmarks: [nearlyDone(CODE, 1)] }),
      reducedMotion: 'no-preference',
    });
    const { page } = player;
    await player.reach('playing');
    const [answer] = await player.answers();
    await player.moveTo(answer);
    if (answer.mark === 'O') await page.keyboard.press('x');
    await page.evaluate('window.setTimeout = () => {}');
    await page.keyboard.press('Enter');
    await page.locator('body[data-screen=won]').waitFor();
    await page.keyboard.press('Enter');
    await player.moment();
    expect((await player.game()).screen).to.equal('won');
  });
});
