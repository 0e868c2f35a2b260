import { expect } from 'chai';
import { hint, line, tier, unlessChargedBy } from '#rubric';
import { COLUMNS, KEYS, ROWS, type Cell } from '../contract.ts';
import { drawsTurnedPill } from './drawn.ts';
import { FAR_VIRUS, start, type Driver } from './driver.ts';
import { pictureOf, rowWith } from './picture.ts';
import { restsOnTheFloor, steersTheSecondPill, stopsBesideAVirus } from './plain-cases.ts';
import { itHoldsInRandomPlay } from './random-play.ts';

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

  for (const [index, test] of drawsTurnedPill.entries()) {
    it(`draws each half in its cell after ${index + 1} of four turns`, test);
  }

  for (const [side, column] of [
    ['left', 0],
    ['right', COLUMNS - 1],
  ] as const) {
    it(`goes upright to the ${side} wall, and down to the floor`, () => {
      const game = upright('15 ...b....');
      game.tap(KEYS[side], 6);
      expect(game.columns, `The upright pill's columns after six presses of ${side}`).to.deep.equal(
        [column, column],
      );
      const fallen = game.pill.map((half) => ({ ...half, row: half.row - game.row + ROWS - 2 }));
      game.playPill();
      unlessChargedBy(restsOnTheFloor, () =>
        game.expectBoard('The pill should settle as it fell', `15 ...b.... ${pictureOf(fallen)}`),
      );
      expect(game.columns, 'The next pill should lie flat again').to.deep.equal([3, 4]);
      game.waitForRow(1);
      const way = game.turn() ? 'upright' : 'flat';
      unlessChargedBy(steersTheSecondPill, () =>
        expect(way, 'The next pill should turn too').to.equal('upright'),
      );
    });

    it(`can't be steered ${side} into a virus with either half`, () => {
      const [wall, beside] = side === 'left' ? [COLUMNS - 1, COLUMNS - 2] : [0, 1];
      const game = upright(rowWith(6, beside, 'b'));
      game.steerTo(wall);
      unlessChargedBy(stopsBesideAVirus, () => {
        for (const row of [5, 6]) {
          game.waitForRow(row, 50);
          game.tap(KEYS[side]);
          game.expectNoClash('An upright pill should not be steered into a virus');
        }
      });
    });
  }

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

  it('covers no half in a narrow shaft on the right', () => {
    const game = upright('5 ......R. 6 ......B. 7 ......Y. 8 ......R. 9 ......b.');
    game.tap(KEYS.right, 5);
    game.waitForRow(6);
    turnSafely(game, 'in a shaft');
  });

  it('covers no virus in a low tunnel', () => {
    const game = start({ board: '1 rb......\n3 br......', pills: ['YY'] });
    game.waitForRow(2, 50);
    game.tap(KEYS.left, 3);
    turnSafely(game, 'in a tunnel');
  });

  itHoldsInRandomPlay('rotate');
});
