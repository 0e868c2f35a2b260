import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { letPass } from '../support/game-clock.ts';
import { KeyboardPlayer, saveText, TouchPlayer } from './binario-game-players.ts';
import { codeIn, nearlyDone, useBinario } from './binario-game-site.ts';

const CODE = codeIn('first-steps');
const PLAY = `#/play/${CODE}`;

describe("Binario's saves and clocks", () => {
  const { visit } = useBinario();

  it('brings back the entries, the undo history and the time after a reload', async () => {
    const player = await visit(KeyboardPlayer, PLAY, {
      stored: saveText({}, { bookmarks: [nearlyDone(CODE, 99)] }),
    });
    await player.reach('playing');
    const pictures = [await player.picture()];
    for (const answer of (await player.answers()).slice(0, 3)) {
      await player.enter(answer);
      pictures.push(await player.picture());
    }
    await player.page.keyboard.press('u');
    const { ms } = (await player.saved()).bookmarks[0];
    await letPass(player.page, 1500);
    await player.page.reload();
    await player.reach('playing');
    expect((await player.saved()).bookmarks[0].ms).to.be.above(ms + 300);
    expect(await player.page.getByRole('timer').textContent()).to.match(/^1:/);
    expect(await player.picture()).to.equal(pictures[2]);
    for (const [key, index] of [
      ['r', 3],
      ['Control+z', 2],
      ['u', 1],
      ['u', 0],
    ]) {
      await player.page.keyboard.press(key);
      expect(await player.picture()).to.equal(pictures[index]);
    }
  });

  it('keeps two tabs in step, and takes one price for two unlocks', async () => {
    const one = await visit(TouchPlayer, PLAY, { stored: saveText({ gems: 50 }) });
    const other = new TouchPlayer(await one.page.context().newPage());
    await other.page.goto(one.page.url());
    const tabs = [one, other];
    for (const tab of tabs) await tab.reach('playing');
    const answers = await one.answers();
    for (const [index, tab] of tabs.entries()) {
      const { row, column, mark } = answers[index];
      await tab.enter(answers[index]);
      await tabs[1 - index].page.waitForFunction(
        `document.querySelector('binario-board').game.snapshot().board[${row}][${column}] === '${mark}'`,
      );
    }
    expect(await one.picture()).to.equal(await other.picture());
    expect(await one.answers()).to.deep.equal(answers.slice(2));

    for (const tab of tabs) {
      await tab.page.goto(tab.page.url().replace(/#.*/, '#/mode/traditional'));
      await tab.choose('Second Thoughts');
    }
    for (const tab of tabs) {
      await tab.choose('Unlock');
      await tab.reach('levels');
    }
    expect((await one.saved()).progress).to.deep.include({
      gems: 30,
      unlocked: ['second-thoughts'],
    });
  });

  it('shows a win in the other tab too, and pays for it once', async () => {
    const one = await visit(KeyboardPlayer, PLAY, {
      stored: saveText({}, { bookmarks: [nearlyDone(CODE)] }),
    });
    const other = new KeyboardPlayer(await one.page.context().newPage());
    await other.page.goto(one.page.url());
    for (const tab of [one, other]) await tab.reach('playing');
    await one.finish();
    await other.reach('solved');
    expect(await other.picture()).to.equal(await one.picture());
    const { progress, bookmarks } = await other.saved();
    expect([progress.experience, bookmarks]).to.deep.equal([9, []]);
  });

  it('exports a save, imports it elsewhere, and can bring back the one that it replaced', async () => {
    const stored = saveText({ gems: 77, bestMs: { a: 1 } }, { bookmarks: [nearlyDone(CODE)] });
    const old = await visit(TouchPlayer, '#/settings', { stored });
    const [download] = await Promise.all([old.page.waitForEvent('download'), old.choose('Export')]);
    const text = readFileSync(await download.path(), 'utf8');
    expect(JSON.parse(text)).to.deep.equal(JSON.parse(stored));

    const player = await visit(TouchPlayer, '#/settings', { stored: saveText({ gems: 33 }) });
    const open = (content, encoding) =>
      player.page.getByLabel('Import').setInputFiles({
        name: 'save.json',
        mimeType: 'application/json',
        buffer: Buffer.from(content, encoding),
      });
    await open(text.slice(0, -9));
    await player.see('damaged. Nothing has changed');
    await open('{"version":99}');
    await player.see('newer version');
    await open(`\ufeff${text}`, 'utf16le');
    await player.choose('Replace');
    await player.see('The save is replaced');
    expect(await player.saved()).to.deep.equal(JSON.parse(stored).data);
    await player.choose('Bring back');
    await player.see('It replaces all of yours: 1 win, 77 gems and 1 unfinished puzzle');
    await player.choose('Replace');
    await player.see('It has 0 wins, 33 gems and 0 unfinished puzzles');
  });

  for (const [stored, words] of [
    ['{"version":1,"data":{"progress"', 'could not be read'],
    [saveText({ gems: -5 }), 'could not be read'],
    ['{"version":99,"data":{}}', 'newer version'],
  ]) {
    it(`keeps ${stored.slice(0, 60)} aside, and says so`, async () => {
      const player = await visit(TouchPlayer, PLAY, { stored });
      await player.see(words);
      await player.choose('OK');
      await player.reach('playing');
      await player.enter((await player.answers())[0]);
      const [first, second] = await player.page.evaluate(() =>
        ['binario', 'binario.2'].map((key) => localStorage.getItem(key)),
      );
      expect(first).to.equal(stored);
      expect(JSON.parse(second).data.bookmarks[0].moves).to.not.have.length(0);
    });
  }

  it('stops the timer while the page is hidden', async () => {
    const player = await visit(TouchPlayer, PLAY);
    await player.reach('playing');
    const savedOnceHidden = (hidden) =>
      player.page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
        return JSON.parse(localStorage.getItem('binario')).data.bookmarks[0].ms;
      }, hidden);
    const ms = await savedOnceHidden(true);
    await letPass(player.page, 1200);
    expect(await savedOnceHidden(true)).to.equal(ms);
    await savedOnceHidden(false);
    await player.choose('Resume');
    await player.page.locator('dialog').waitFor({ state: 'detached' });
    await letPass(player.page, 1200);
    expect(await savedOnceHidden(true)).to.be.above(ms);
  });

  describe('the daily puzzles', () => {
    async function setTime(page, time) {
      await page.evaluate((now) => localStorage.setItem('now', now), time);
      await letPass(page, 1000);
    }
    const dateOf = (time) => `Date = class extends Date {
        constructor(...values) { super(...(values.length ? values : [localStorage.now ?? '${time}'])); }
      }`;
    async function puzzlesOf({ page }, date) {
      await page.locator(`time[datetime="${date}"]`).waitFor();
      return page
        .locator('button .marks')
        .evaluateAll((paths) => paths.map((path) => path.getAttribute('d')));
    }

    it('change at local midnight, and are the same in every time zone', async () => {
      const seen = new Map();
      for (const [timezoneId, midnight, before, after] of [
        ['Pacific/Kiritimati', '2031-03-30T10:00Z', '2031-03-30', '2031-03-31'],
        // The end of a day of 23 hours, and of one of 25.
        ['Europe/London', '2031-03-30T23:00Z', '2031-03-30', '2031-03-31'],
        ['America/New_York', '2031-11-03T05:00Z', '2031-11-02', '2031-11-03'],
        // Here the clocks skip midnight itself.
        ['America/Havana', '2031-03-09T05:00Z', '2031-03-08', '2031-03-09'],
      ]) {
        const lastSecond = new Date(Date.parse(midnight) - 1000).toISOString();
        const player = await visit(TouchPlayer, '#/daily', {
          timezoneId,
          script: dateOf(lastSecond),
        });
        for (const date of [before, after]) {
          const puzzles = await puzzlesOf(player, date);
          expect(puzzles)
            .to.have.length(3)
            .and.to.deep.equal(seen.get(date) ?? puzzles);
          seen.set(date, puzzles);
          if (date === before) await setTime(player.page, midnight);
        }
        await player.page.close();
      }
      expect(new Set([...seen.values()].flat()).size).to.equal(3 * seen.size);
    });

    it('leave the one that is being played', async () => {
      const player = await visit(KeyboardPlayer, '#/daily', {
        timezoneId: 'UTC',
        script: dateOf('2031-03-30T23:59Z'),
      });
      await player.choose('Easy');
      await player.reach('playing');
      await player.enter((await player.answers())[0]);
      const picture = await player.picture();
      await setTime(player.page, '2031-03-31T00:01Z');
      await player.page.reload();
      await player.reach('playing');
      await player.choose('Back');
      await puzzlesOf(player, '2031-03-31');
      await player.choose('Daily, 30 Mar');
      await player.reach('playing');
      expect(await player.picture()).to.equal(picture);
      await player.finish();
      await letPass(player.page, 2500);
      await player.see('+9 XP');
    });
  });
});
