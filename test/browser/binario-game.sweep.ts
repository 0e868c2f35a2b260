import { expect } from 'chai';
import { puzzleOf } from '../../labs/binario/given/formats/puzzle-code.ts';
import { MODES } from '../../labs/binario/given/packs/catalogue.ts';
import { TUTORIAL } from '../../labs/binario/given/play/lessons.ts';
import { solve } from '../../labs/binario/src/index.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { useBrowser } from '../support/browser.ts';
import { letPass, passUntil, settle } from '../support/game-clock.ts';
import { runs } from '../support/release.ts';
import { KeyboardPlayer, saveText, TouchPlayer } from './binario-game-players.ts';
import { codeIn, nearlyDone, useBinario } from './binario-game-site.ts';

const RICH = {
  experience: 5000,
  gems: 100,
  unlocked: MODES.flatMap((mode) => [mode, ...mode.packs].map(({ id }) => id)),
};
const SMALL = '4x4-OObXaXhX';

describe("Binario's features", () => {
  const { visit } = useBinario();

  /** Each change tries a feature with one kind of player, and the release check with both. */
  function feature(Usual, title, test) {
    for (const Player of runs([Usual], [TouchPlayer, KeyboardPlayer])) {
      it(`${title}, for a ${Player.name}`, () => test(Player));
    }
  }

  feature(TouchPlayer, 'teaches the game, and salutes the win with 100 shots', async (Player) => {
    const player = await visit(Player, '', { reducedMotion: 'no-preference' });
    await player.choose('Learn to play');
    await player.reach('tutorial');
    await player.enter({ row: 2, column: 0, mark: 'X' });
    expect(await player.picture()).to.equal('OO.. X.X. .... ...X');
    for (const { target, mark, words } of TUTORIAL.steps) {
      await player.see(words);
      await player.moment();
      await player.enter({ ...target, mark });
    }
    await player.see('The rest is yours');
    await player.finish();
    const cannons = "document.querySelector('#cannons').game.snapshot().cannons";
    await passUntil(player.page, `${cannons}.fired > 0 && ${cannons}.flying === 0`);
    expect((await player.game()).cannons.fired).to.equal(100);
    await player.choose('Play a puzzle');
    await player.reach('playing');
    await player.see('First Steps 1');
    await player.page.goBack();
    await player.see('4 / 25 XP');
    expect((await player.game()).cannons.pace).to.equal('slow');
  });

  feature(KeyboardPlayer, 'plays each variant, with its rule in view', async (Player) => {
    const rules = {
      wrapped: 'over the edges',
      diagonals: 'on a diagonal',
      unique: 'No two rows',
      shapes: 'A hole',
    };
    const modes = MODES.filter(({ id }) => id in rules);
    const bookmarks = modes.map(({ packs }) => nearlyDone(codeIn(packs[0].id)));
    const player = await visit(Player, '#/modes', {
      stored: saveText(RICH, { bookmarks }),
    });
    for (const { id, title, packs, variants } of modes) {
      for (const name of [new RegExp(`^${title}`), packs[0].title, /^1 \d/]) {
        await player.choose(name);
      }
      await player.reach('playing');
      await player.see(rules[id]);
      await player.finish(variants);
      await player.page.evaluate(() => history.go(-3));
      await player.reach('modes');
    }
    expect(Object.keys((await player.saved()).progress.bestMs)).to.have.length(4);
  });

  feature(
    TouchPlayer,
    'imports a puzzle, shares it, and opens the link elsewhere',
    async (Player) => {
      const player = await visit(Player, '#/import', {
        script: 'navigator.share = async (data) => (shared = data)',
      });
      const box = player.page.getByRole('textbox');
      for (const [text, answer] of [
        ['00..\n1.1\n....\n...1', 'Line 2: this row has 3 cells'],
        ['00..\n....\n....\n...1', 'more than one solution'],
        ['00..\n1.1.\n....\n...1', 'Imported puzzle'],
      ]) {
        await box.fill(text);
        await player.choose('Import');
        await player.see(answer);
      }
      await player.reach('playing');
      await player.choose('More');
      await player.choose('Share');
      const link = await player.page.getByRole('textbox', { name: 'Link' }).inputValue();
      const post = new URL(await (await player.control('Post on X')).getAttribute('href'));
      expect(post.searchParams.get('url')).to.equal(link);
      await player.choose('Share…');
      expect(await player.page.evaluate('shared.url')).to.equal(link);

      const friend = await visit(Player, new URL(link).hash);
      await friend.reach('playing');
      expect(await friend.picture()).to.equal('OO.. X.X. .... ...X');
      await friend.finish();
      await friend.page.goto(link.slice(0, -2));
      await friend.see('no whole puzzle');
    },
  );

  feature(
    KeyboardPlayer,
    'prints six puzzles on one page, and their answers on another',
    async (Player) => {
      const player = await visit(Player, '#/free-play');
      await player.choose('Print a sheet');
      await player.reach('sheet');
      await player.page.evaluate('print = () => (document.body.dataset.printed = "yes"); 0');
      await player.choose('Print');
      await player.page.locator('[data-printed]').waitFor();
      const codes = player.page.url().split('/').at(-1).split('+');
      const answers = await player.page
        .locator('.answers [data-cell=X]')
        .evaluateAll((paths) => paths.map((path) => path.getAttribute('d').match(/\d+ \d+/g)));
      const placesOfX = (code) =>
        solve(puzzleOf(code)).solution.flatMap((cells, row) =>
          cells.flatMap((cell, column) => (cell === 'X' ? `${10 * column} ${10 * row}` : [])),
        );
      expect(answers).to.have.length(6).and.to.deep.equal(codes.map(placesOfX));
      for (const [format, pages] of [
        ['A4', 2],
        ['Letter', 2],
        ['Letter', 1],
      ]) {
        await player.page.getByLabel('Answers').setChecked(pages === 2);
        const margin = { top: '1cm', bottom: '1cm', left: '1cm', right: '1cm' };
        const pdf = await player.page.pdf({ format, margin });
        expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).to.have.length(pages);
      }
    },
  );

  feature(TouchPlayer, 'reloads and plays with the network off', async (Player) => {
    const player = await visit(Player, `#/play/${SMALL}`, { serviceWorkers: 'allow' });
    await player.page.waitForFunction(() => navigator.serviceWorker.controller);
    await player.page.context().setOffline(true);
    await player.page.reload();
    await player.reach('playing');
    await player.choose('Hint');
    await player.see(/Row \d+, column \d+ is [XO]:/);
    await player.finish();
  });

  it('pinches and scrolls a big board, remembers its zoom, and snaps to fit', async () => {
    const player = await visit(TouchPlayer, `#/play/${codeIn('giants', -1)}`);
    await player.reach('playing');
    const fit = await player.board();
    const fingers = (gap) => [
      { x: 180 - gap, y: 330 },
      { x: 180 + gap, y: 330 },
    ];
    await player.gesture(fingers(30), fingers(90));
    const zoomed = await player.board();
    expect(zoomed.cellPx / fit.cellPx).to.be.closeTo(3, 0.05);
    await player.gesture([{ x: 200, y: 350 }], [{ x: 100, y: 270 }]);
    const scrolled = await player.board();
    expect(scrolled.origin.x - zoomed.origin.x).to.be.closeTo(-100, 1);
    expect(scrolled.origin.y - zoomed.origin.y).to.be.closeTo(-80, 1);
    expect(scrolled.board).to.deep.equal(fit.board);

    const answer = (await player.answers()).find(
      ({ row, column }) => row >= 10 && column >= 10 && column <= 13,
    );
    await player.enter(answer);
    expect((await player.board()).board[answer.row][answer.column]).to.equal(answer.mark);

    for (const [code, zoom] of [
      [codeIn('giants'), 1],
      [codeIn('giants', -2), zoomed.zoom],
    ]) {
      await player.page.goto(player.page.url().replace(/#.*/, `#/play/${code}`));
      await player.reach('playing');
      expect((await player.board()).zoom).to.equal(zoom);
    }
    await player.gesture(fingers(90), fingers(33));
    expect((await player.board()).zoom).to.equal(1);
  });

  it('zooms by keys, and scrolls to keep the cursor in view', async () => {
    const player = await visit(KeyboardPlayer, `#/play/${codeIn('giants', -1)}`);
    await player.reach('playing');
    for (const key of ['+', '+']) await player.page.keyboard.press(key);
    await player.moment();
    for (const key of ['ArrowUp', 'ArrowLeft']) await player.page.keyboard.press(key);
    const { origin, cellPx, cursor, zoom } = await player.board();
    const { width, height } = await player.page.locator('binario-board').boundingBox();
    expect([cursor, zoom > 1.9]).to.deep.equal([{ row: 19, column: 19 }, true]);
    expect(origin.x + 20 * cellPx).to.be.within(width - 10, width);
    expect(origin.y + 20 * cellPx).to.be.within(height - 10, height);
  });

  it('resets only after a confirmation, and shows errors only if asked to', async () => {
    const player = await visit(KeyboardPlayer, `#/play/${SMALL}`);
    await player.reach('playing');
    await player.enter({ row: 0, column: 2, mark: 'O' });
    await letPass(player.page, 1000);
    await player.see('Too many equal marks');
    await player.choose('More');
    await player.page.getByLabel('Show broken rules').press('Space');
    await player.page.keyboard.press('Escape');
    await player.page.getByText('Too many equal marks').waitFor({ state: 'detached' });

    for (const [answer, row] of [
      ['Cancel', 'OOO.'],
      ['Reset', 'OO..'],
    ]) {
      await player.choose('Reset');
      await player.choose(answer);
      await player.page.locator('dialog').waitFor({ state: 'detached' });
      expect((await player.picture()).slice(0, 4)).to.equal(row);
    }
  });

  it('makes a free puzzle, or says why there is none', async () => {
    const player = await visit(TouchPlayer, '#/free-play');
    for (const name of ['width', 'height']) {
      await player.page.locator(`[name=${name}]`).selectOption('4');
    }
    await player.choose('Play');
    await player.see('normal 4 x 4 puzzle');
    await player.page.locator('[name=width]').selectOption('30');
    await player.page.locator('[name=height]').selectOption('20');
    await player.choose('Play');
    await player.see('Normal · 30 × 20');
  });

  it('pays for a purchase or an advertisement only if it goes through', async () => {
    const player = await visit(TouchPlayer, '#/store');
    for (const [item, choice, words] of [
      ['A handful', 'Cancel', 'cancelled'],
      ['A handful', 'Pretend it fails', 'failed'],
      ['A handful', 'Pretend to pay', 'You got 20 gems'],
      ['advertisement', 'Cancel', 'cancelled'],
      ['advertisement', 'Collect', 'You got 5 gems'],
    ]) {
      await player.choose(item);
      if (choice === 'Collect') await settle(player.page);
      await player.choose(choice);
      await player.see(words);
    }
    expect((await player.saved()).progress.gems).to.equal(35);
  });

  it('has no serious accessibility finding on any screen', async () => {
    const code = codeIn('first-steps');
    const stored = saveText(
      { bestMs: { [codeIn('first-steps', 1)]: 9000 } },
      { bookmarks: [nearlyDone(code)] },
    );
    const player = await visit(TouchPlayer, '', { stored });
    const places = {
      home: '',
      modes: 'modes',
      packs: 'mode/traditional',
      levels: 'pack/first-steps',
      sheet: `sheet/${code}`,
    };
    for (const name of [
      'daily',
      'free-play',
      'import',
      'unfinished',
      'store',
      'settings',
      'lessons',
      'tutorial',
    ]) {
      places[name] = name;
    }
    for (const [screen, place] of Object.entries({ ...places, playing: `play/${code}` })) {
      await player.page.goto(`${player.page.url().split('#')[0]}#/${place}`);
      await player.reach(screen);
      await expectAccessible(player.page);
    }
    await player.finish();
    await letPass(player.page, 2500);
    await expectAccessible(player.page);
    await player.choose('Share');
    await expectAccessible(player.page);
  });
});

describe('Binario in a whole browser', () => {
  const { visit } = useBinario(useBrowser());

  it('can be installed', async () => {
    const { page } = await visit(TouchPlayer, '', { serviceWorkers: 'allow' });
    const session = await page.context().newCDPSession(page);
    const { errors, manifest } = await session.send('Page.getAppManifest');
    expect([errors, manifest.startUrl]).to.deep.equal([[], page.url()]);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    // A test's browser is always in private mode.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).to.deep.equal(
      [],
    );
  });
});
