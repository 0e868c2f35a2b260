import { expect } from 'chai';
import { expectDifferentFrames, hint, line, tier } from '#rubric';
import { CLEAR_ROWS, KEYS, VIRUSES, type Cell } from '../contract.ts';
import { AT_ONCE_MS, FAR_VIRUS, LONGEST_MS, start, type Driver } from './driver.ts';
import { pictureOf } from './picture.ts';

function expectLying(
  halves: readonly Cell[],
  way: 'horizontal' | 'vertical',
  message: string,
): void {
  const [a, b] = halves;
  const gaps =
    a && b && halves.length === 2
      ? `${Math.abs(a.row - b.row)} ${Math.abs(a.column - b.column)}`
      : '';
  const isWhole = gaps === (way === 'vertical' ? '1 0' : '0 1') && a?.colour !== b?.colour;
  const wanted = `a ${way} pill of two colours`;
  expect(isWhole ? wanted : pictureOf(halves), message).to.equal(wanted);
}

/** A game whose pill has fallen into the open, and been turned upright there. */
function upright(board: string): Driver {
  const game = start({ board, pills: ['RY'] });
  game.waitForRow(1);
  game.tap(KEYS.turn);
  expectLying(game.pill, 'vertical', 'A turn should stand the pill up');
  return game;
}

function turnSafely(game: Driver, where: string): void {
  const viruses = pictureOf(game.viruses);
  for (let turns = 0; turns < 2; turns++) {
    game.tap(KEYS.turn);
    game.expectNoClash(`A turn ${where} should neither leave the board nor cover a piece`);
    expect(pictureOf(game.viruses), `A turn ${where} should leave the viruses alone`).to.equal(
      viruses,
    );
  }
}

line('rotate', 7, 'A key turns the pill between horizontal and vertical', () => {
  tier('A');
  hint(
    'On KEYS.turn, work out where the halves would be, and go there only if both cells are on the board and free.',
  );

  it('turns to vertical and back, on the spot', () => {
    const game = upright(FAR_VIRUS);
    for (const way of ['horizontal', 'vertical', 'horizontal'] as const) {
      const {
        row,
        columns: [column = 0],
      } = game;
      game.tap(KEYS.turn);
      expectLying(game.pill, way, `The next turn should make the pill ${way}`);
      expect(Math.abs(game.row - row), 'The rows that a turn moved it').to.be.at.most(2);
      expect(Math.abs((game.columns[0] ?? 0) - column), 'The columns that it moved').to.be.at.most(
        1,
      );
    }
  });

  it('draws the turn', () => {
    const [turned, flat] = [upright(FAR_VIRUS), start({ board: FAR_VIRUS, pills: ['RY'] })];
    flat.wait(turned.elapsedMs - flat.elapsedMs);
    for (const game of [turned, flat]) game.wait(300);
    expectDifferentFrames(turned.frame(), flat.frame(), 'A turned pill should look different');
  });

  it('lands upright', () => {
    const game = upright('6 ..bbrb..');
    game.waitForLanding();
    const halves = game.snapshot().board.filter(({ kind }) => kind === 'half');
    expectLying(halves, 'vertical', 'The pill should settle as it fell');
    expect(Math.max(...halves.map(({ row }) => row)), "The lower half's row").to.equal(5);
  });

  it('stays on the board in the top row', () => {
    turnSafely(start({ board: FAR_VIRUS }), 'in the top row');
  });

  for (const side of ['left', 'right'] as const) {
    it(`stays on the board at the ${side} wall`, () => {
      // Which way a pill swings may depend on which half is on top, so try both.
      const game = upright(FAR_VIRUS);
      for (let tries = 0; tries < 2; tries++) {
        game.tap(KEYS[side], 5);
        turnSafely(game, `at the ${side} wall`);
      }
    });
  }

  it('covers no virus in a narrow shaft', () => {
    const game = upright('5 .r......\n6 .b......\n7 .y......\n8 .r......\n9 .b......');
    game.tap(KEYS.left, 5);
    game.waitForRow(6);
    turnSafely(game, 'in a shaft');
  });

  it('covers no virus in a low tunnel', () => {
    const game = start({ board: '1 rb......\n3 br......', pills: ['YY'] });
    game.waitForRow(2, AT_ONCE_MS);
    game.tap(KEYS.left, 3);
    turnSafely(game, 'in a tunnel');
  });
});

line(
  'next-level',
  5,
  'Killing the last virus deals a fresh board, with a new set of at least 10 viruses',
  () => {
    tier('A');
    hint(
      'After each match, count the viruses. At none, replace the whole board, halves too, and send a new pill.',
    );

    it('deals a fresh board after the last virus', () => {
      const game = start({ pills: ['RY'], board: '4 ...r....\n5 ...r....\n6 ...r....' });
      game.waitForLanding();
      game.waitUntil(
        ({ pill }) => pill.length > 0 && game.viruses.length >= VIRUSES,
        LONGEST_MS.nextLevel,
      );

      const { viruses } = game;
      expect(viruses.length, 'The viruses on the new board').to.be.at.least(VIRUSES);
      expect(pictureOf(game.snapshot().board), 'No old half should be left').to.equal(
        pictureOf(viruses),
      );
      expect(
        Math.min(...viruses.map(({ row }) => row)),
        'The highest row with a virus',
      ).to.be.at.least(CLEAR_ROWS);
      game.expectNoClash('Each virus should have a cell of its own');
      expect(game.phase, 'The game should go on').to.equal('playing');
      game.waitForRow(game.row + 1);
    });

    it('keeps the board while a virus is left', () => {
      const game = start({ pills: ['RY'], board: '4 ...r....\n5 ...r....\n6 ...r...b' });
      game.playPill();
      expect(pictureOf(game.viruses), 'The last virus should still be there').to.equal(
        ' 6 .......b',
      );
    });
  },
);
