import { expect } from 'chai';
import { LESSONS } from '../../labs/binario/given/play/lessons.ts';
import { frames, letPass } from '../support/game-clock.ts';
import { KeyboardPlayer, saveText, TouchPlayer } from './binario-game-players.ts';
import { codeIn, nearlyDone, useBinario } from './binario-game-site.ts';

const SMALL = '4x4-OObXaXhX';

describe('Binario in play', () => {
  const binario = useBinario();
  async function visit(Player, address, options?) {
    const player = await binario.visit(Player, address, options);
    if (address.startsWith('#/play/')) await player.reach('playing');
    return player;
  }

  it('shows a broken rule beside a hint, and puts the hint away', async () => {
    const player = await visit(KeyboardPlayer, `#/play/${SMALL}`);
    const advice = player.page.locator('.advice.gold');
    await player.page.keyboard.press('h');
    await advice.waitFor();
    await player.moment();
    await player.enter({ row: 3, column: 0, mark: 'X' });
    await player.enter({ row: 3, column: 1, mark: 'X' });
    await letPass(player.page, 1000);
    await player.see('More than half of a row');
    expect(await advice.isVisible()).to.equal(true);

    await player.page.keyboard.press('Escape');
    await advice.waitFor({ state: 'detached' });
    await player.choose(/^Hint/);
    await player.choose('Put the hint away');
    await player.moment();
    expect((await player.board()).spotlight).to.equal(undefined);
    expect((await player.saved()).progress.gems).to.equal(7);
  });

  it('scrolls to a hint each time that it is asked for', async () => {
    const player = await visit(TouchPlayer, `#/play/${codeIn('giants', -1)}`, {
      stored: saveText({}, { zooms: { 20: 3 } }),
    });
    const box = await player.page.locator('binario-board').boundingBox();
    async function isInView() {
      await player.moment();
      const { target, because } = (await player.board()).spotlight;
      const points = await Promise.all([target, ...because].map((cell) => player.pointOf(cell)));
      return points.every(
        ({ x, y }) => x > 31 && x < box.width && y > box.y + 31 && y < box.y + box.height,
      );
    }
    await player.choose(/^Hint/);
    await player.see(/Row \d+, column/);
    expect(await isInView()).to.equal(true);
    for (const _ of [1, 2]) await player.gesture([{ x: 330, y: 200 }], [{ x: 40, y: 480 }]);
    expect(await isInView()).to.equal(false);
    // Chromium takes a tap after a swipe as a wish to stop the fling, and sends no click.
    await player.page.getByRole('button', { name: /^Hint/ }).dispatchEvent('click');
    expect(await isInView()).to.equal(true);
  });

  it('stops the clock behind a dialog', async () => {
    const player = await visit(TouchPlayer, `#/play/${SMALL}`);
    const shown = () => player.page.locator('.clock').textContent();
    await player.choose('More');
    await player.see('This puzzle');
    const before = await shown();
    await letPass(player.page, 1500);
    expect(await shown()).to.equal(before);
    await player.choose('Close');
    await player.page.locator('dialog').waitFor({ state: 'detached' });
    await letPass(player.page, 1500);
    await player.page.locator('.clock', { hasNotText: before }).waitFor();
  });

  it("keeps a win's card and name through a reload and a return, and pays once", async () => {
    const player = await visit(KeyboardPlayer, '#/daily');
    await player.choose('Easy');
    await player.reach('playing');
    const title = await player.page.title();
    await player.finish();
    const [picture, saved] = [await player.picture(), await player.saved()];
    for (const leave of [
      () => player.page.reload(),
      async () => {
        await player.choose('Store');
        await player.reach('store');
        await player.choose('Back');
      },
    ]) {
      await leave();
      await player.reach('solved');
      await player.see('+9 XP');
      expect([await player.page.title(), await player.picture()]).to.deep.equal([title, picture]);
      expect((await player.game()).cannons.fired).to.equal(0);
    }
    expect(await player.saved()).to.deep.equal(saved);
  });

  it("imports the game's own link, and gives no puzzle the rules of the last", async () => {
    const player = await visit(TouchPlayer, '#/import');
    const grid = '00..\n1.1.\n....\n...1';
    for (const [text, isSwitched, code] of [
      [grid, true, SMALL.replace('-', 'w-')],
      [grid, false, SMALL],
      [`Can you? ${player.page.url().replace('import', `play/${SMALL}`)}`, true, SMALL],
    ]) {
      await player.page.getByRole('textbox').fill(text);
      if (isSwitched) await player.page.getByLabel('Wrapped').check();
      await player.choose('Import');
      await player.reach('playing');
      expect(new URL(player.page.url()).hash).to.equal(`#/play/${code}`);
      await player.choose('Back');
      await player.reach('import');
    }
  });

  it("gives a file's puzzles just the rules whose switches are on", async () => {
    const player = await visit(TouchPlayer, '#/import');
    const wrapped = player.page.getByLabel('Wrapped');
    await player.page.getByRole('textbox').fill('00..\n1.1.\n....\n...1\n\n11..\n0.0.\n....\n...0');
    await player.choose('Import');
    for (const isOn of [true, false]) {
      expect(await wrapped.isChecked()).to.equal(!isOn);
      await wrapped.setChecked(isOn);
      await player.choose('From line 1');
      await player.reach('playing');
      expect(player.page.url().includes('4x4w')).to.equal(isOn);
      await player.choose('Back');
      await player.reach('import');
    }
  });

  it('opens a link with something after it, prints no answer to it, and shows a lesson whole', async () => {
    const player = await visit(TouchPlayer, `#/play/${SMALL}.`, {
      stored: saveText({}, { zooms: { 4: 2, 6: 2 } }),
    });
    const go = (place) => player.page.goto(player.page.url().replace(/#.*/, place));
    await go(`#/play/${SMALL}?utm_source=mail`);
    await player.reach('playing');
    for (const name of ['More', 'Print']) await player.choose(name);
    await player.reach('sheet');
    expect(await player.page.getByLabel('Answers').isVisible()).to.equal(false);
    expect(await player.page.locator('.answers').count()).to.equal(0);
    await go('#/tutorial/wrapped');
    await player.reach('tutorial');
    expect((await player.board()).zoom).to.equal(1);
  });

  it("gives the browser's own Print the puzzle's sheet, even from behind a dialog", async () => {
    const player = await visit(KeyboardPlayer, `#/play/${SMALL}`);
    const { page } = player;
    await player.enter({ row: 0, column: 2, mark: 'X' });
    await player.moment();
    await page.evaluate(`dispatchEvent(new Event('blur'));
      addEventListener('afterprint', () => (window.printed = document.body.innerText))`);
    await page.pdf();
    expect(await page.evaluate('printed'))
      .to.include('Fill each blank')
      .and.not.to.match(/Paused|Undo|Answers/);
    await player.choose('Back');
    await player.reach('playing');
    expect(await player.picture()).to.equal('OOX. X.X. .... ...X');
  });

  it('says why an unlock was refused', async () => {
    const player = await visit(TouchPlayer, '#/mode/traditional', {
      stored: saveText({ gems: 20 }),
    });
    await player.choose('Second Thoughts');
    await player.page.evaluate((text) => (localStorage.binario = text), saveText({ gems: 17 }));
    await player.choose('Unlock');
    await player.see('You now need 3 more gems. Nothing was paid.');
  });

  it('takes pencil marks, which a reload keeps and undo takes back', async () => {
    const player = await visit(TouchPlayer, `#/play/${SMALL}`);
    await player.choose('Pencil');
    await player.enter({ row: 0, column: 2, mark: 'O' });
    await player.page.reload();
    await player.reach('playing');
    for (const _ of [1, 2]) await player.page.keyboard.press('ArrowRight');
    await player.see('row 1, column 3: O in pencil');
    expect(await player.picture()).to.equal('OO.. X.X. .... ...X');
    await player.choose('Undo');
    await player.moment();
    await player.see('row 1, column 3: blank');
  });

  it("leads from a puzzle through its rule's lesson, and back", async () => {
    const code = codeIn('round-trip');
    const player = await visit(TouchPlayer, `#/play/${code}`, {
      stored: saveText({}, { bookmarks: [nearlyDone(code)] }),
    });
    const picture = await player.picture();
    const { title, steps, puzzle } = LESSONS.find(({ mode }) => mode === 'wrapped');
    await player.choose('More');
    await player.choose(title);
    await player.reach('tutorial');
    for (const { target, mark, words } of steps) {
      await player.see(words);
      await player.enter({ ...target, mark });
    }
    await player.finish(puzzle.variants);
    await player.choose('Your puzzle');
    await player.reach('playing');
    expect(await player.picture()).to.equal(picture);
  });

  it('gives the board the height of a phone held sideways, with every tool in view', async () => {
    const player = await visit(TouchPlayer, `#/play/${codeIn('orbit')}`);
    await player.choose(/^Hint/);
    await player.see(/Row \d+, column/);
    for (const [width, height] of [
      [640, 360],
      [568, 320],
      [844, 390],
    ]) {
      await player.page.setViewportSize({ width, height });
      await frames(player.page, 3);
      await player.moment();
      expect((8 * (await player.board()).cellPx) / height).to.be.above(0.7);
      for (const button of await player.page.getByRole('button').all()) {
        const box = await button.boundingBox();
        expect([box.x + box.width <= width, box.y + box.height <= height]).to.not.include(false);
      }
    }
  });

  it('waits for Resume once the window has lost the focus', async () => {
    const player = await visit(KeyboardPlayer, `#/play/${SMALL}`);
    for (const type of ['blur', 'focus']) {
      await player.page.evaluate((name) => dispatchEvent(new Event(name)), type);
    }
    await player.see('Paused');
    const before = await player.page.locator('.clock').textContent();
    await letPass(player.page, 1500);
    expect(await player.page.locator('.clock').textContent()).to.equal(before);
    await player.choose('Resume');
    await player.page.locator('dialog').waitFor({ state: 'detached' });
    await letPass(player.page, 1500);
    await player.page.locator('.clock', { hasNotText: before }).waitFor();
  });

  it('takes no tap on a question that has only just appeared', async () => {
    const player = await visit(TouchPlayer, '#/mode/traditional', {
      stored: saveText({ gems: 20 }),
    });
    await player.reach('packs');
    const isHit = await (
      await player.control('Second Thoughts')
    ).evaluate((card) => {
      card.click();
      const button = document.querySelector('dialog .primary');
      const { x, y, width, height } = button.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === button;
    });
    expect(isHit).to.equal(false);
    await player.choose('Unlock');
    await player.reach('levels');
  });

  it("goes by the letters of a Dvorak keyboard, and takes the number pad's Enter", async () => {
    const player = await visit(KeyboardPlayer, `#/play/${SMALL}`);
    const session = await player.page.context().newCDPSession(player.page);
    for (const _ of [1, 2]) await player.page.keyboard.press('ArrowRight');
    for (const [key, code, row] of [
      ['r', 'KeyO', 'OO..'],
      ['q', 'KeyX', 'OO..'],
      ['x', 'KeyB', 'OOX.'],
      ['o', 'KeyS', 'OOO.'],
      ['u', 'KeyF', 'OOX.'],
      ['r', 'KeyO', 'OOO.'],
      ['Enter', 'NumpadEnter', 'OO..'],
      ['ч', 'KeyX', 'OOX.'],
    ]) {
      for (const type of ['keyDown', 'keyUp']) {
        await session.send('Input.dispatchKeyEvent', { type, key, code });
      }
      expect((await player.picture()).slice(0, 4), key).to.equal(row);
    }
  });

  it('names keys only where there is a keyboard', async () => {
    for (const Player of [TouchPlayer, KeyboardPlayer]) {
      const player = await visit(Player, '');
      for (const screen of ['tutorial', 'settings']) {
        await player.page.goto(`${player.page.url().split('#')[0]}#/${screen}`);
        await player.reach(screen);
        const words = await player.page.locator('main').innerText();
        expect(/press|Space|Arrows/.test(words), screen).to.equal(Player === KeyboardPlayer);
      }
    }
  });
});
