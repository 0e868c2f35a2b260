import { expect } from 'chai';
import { hint, line, orFailure, tier } from '#rubric';
import { COLUMNS, KEYS, ROWS } from '../contract.ts';
import {
  drawsHalfOfEachColour,
  drawsNextPill,
  drawsSettledHalves,
  drawsSteeredPill,
} from './drawn.ts';
import { ALL_COLUMNS, FAR_VIRUS, LONGEST_MS, start, type Driver } from './driver.ts';
import { pictureOf, recoloured, rowWith } from './picture.ts';
import { proxyLine } from './proxy-line.ts';
import { itHoldsInRandomPlay } from './random-play.ts';

line('floor', 3, 'The pill stops at the bottom', () => {
  tier('D');
  hint('Before each move down, ask whether both halves would still be on the board.');

  it('comes to rest in the last row', () => {
    const game = start({ board: FAR_VIRUS, pills: ['RY', 'BB', 'RR', 'YY', 'BB'] });
    // A game that has no second pill yet may go on listing this one as its pill.
    const bottom = (): string =>
      pictureOf([...game.snapshot().board, ...game.pill].filter(({ row }) => row >= ROWS - 1));
    const resting = '15 b..RY...';
    game.fallTo(ROWS - 2);
    game.waitUntil(() => bottom() !== FAR_VIRUS, 2 * LONGEST_MS.row, 200);
    expect(bottom(), 'The pill should reach the last row').to.equal(resting);
    game.wait(1.5 * LONGEST_MS.row);
    expect(bottom(), 'The pill should stay in the last row').to.equal(resting);
  });
});

line('steer', 5, "The keyboard moves it, and it can't pass the side walls", () => {
  tier('C-');
  hint(
    "On a 'keyDown' of KEYS.left or KEYS.right, move one column, but only if both halves stay on the board.",
  );

  for (const row of [0, 5]) {
    it(`moves a column for each press, from wall to wall, in row ${row}`, () => {
      const game = start({ board: FAR_VIRUS, pills: ['RY'] });
      game.waitForRow(row);
      let column = 3;
      for (const [side, by, presses] of [
        ['left', -1, 5],
        ['right', 1, 8],
        ['left', -1, 1],
      ] as const) {
        for (let press = 0; press < presses; press++) {
          const message = `The pill, after a press of ${side} in columns ${column} and ${column + 1}`;
          column = Math.max(0, Math.min(COLUMNS - 2, column + by));
          game.tap(KEYS[side]);
          expect(pictureOf(game.pill).trim(), message).to.equal(
            rowWith(game.row, column, 'RY').trim(),
          );
        }
      }
    });
  }

  it('draws the pill where it was moved to', drawsSteeredPill);

  itHoldsInRandomPlay('steer');
});

line('next-pill', 3, 'When one stops, another appears and can be steered', () => {
  tier('C+');
  hint('When the pill cannot move down, put its halves on the board and make the next pill.');

  it('hands the keys over to a new pill', () => {
    const game = start({ board: FAR_VIRUS, pills: ['RY', 'BR'] });
    game.playPill();
    const atTheTop = game.pill.map((half) => ({ ...half, row: 0 }));
    expect(pictureOf(atTheTop), "The setup's second pill should come next").to.equal(' 0 ...BR...');
    const settled = pictureOf(game.snapshot().board);
    game.tap(KEYS.right);
    expect(game.columns, "The new pill's columns after one press of right").to.deep.equal([4, 5]);
    game.expectBoard('The first pill should stay where it stopped', settled);
    // The row in which it stopped is for `floor` to judge.
    expect(settled, 'The first pill should have settled as it fell').to.include('..RY...');
  });

  it("goes on with random pills when the setup's run out", () => {
    const game = start({ board: FAR_VIRUS, pills: ['RY'] });
    game.playPill();
    expect(game.columns, "The new pill's columns").to.deep.equal([3, 4]);
    game.tap(KEYS.left);
    expect(game.columns, "The new pill's columns after one press of left").to.deep.equal([2, 3]);
    game.waitForRow(game.row + 2);
  });

  it('draws the new pill', drawsNextPill);

  itHoldsInRandomPlay('next-pill');
});

proxyLine();

line('stack', 6, 'Pills stop on other pills and on viruses', () => {
  tier('B-');
  hint('A pill may move, down or sideways, only if the cells for both halves are free.');

  it('rests either half on a virus, in any column', () => {
    for (const column of ALL_COLUMNS) {
      const [virus, left] = [recoloured(rowWith(3, column, 'r'), column), column - (column % 2)];
      const game = start({ board: virus, pills: ['BY'] });
      game.steerTo(left);
      game.waitForLanding();
      game.expectBoard('The pill should rest on the virus', rowWith(2, left, 'BY') + virus);
    }
  });

  it('rests on another pill', () => {
    const game = start({ board: '5 ...rr...', pills: ['BY', 'YB'] });
    game.playPill();
    game.waitForLanding();
    game.expectBoard(
      'The second pill should rest on the first',
      `
      3 ...YB...
      4 ...BY...
      5 ...rr...`,
    );
  });

  for (const [piece, board] of [
    ['virus', '1 ..r..b.. 2 ..b..y.. 3 ..y..r.. 4 ..r..b..'],
    ['half', '1 ..R..B.. 2 ..B..Y.. 3 ..Y..R.. 4 ..r..b..'],
  ]) {
    it(`can't be steered into a ${piece}`, () => {
      const game = start({ board });
      game.waitForRow(1);
      for (const key of [KEYS.left, KEYS.right]) {
        game.tap(key);
        expect(game.columns, `The pill's columns after ${key}, against a ${piece}`).to.deep.equal([
          3, 4,
        ]);
      }
    });
  }

  it('draws each half that has settled', drawsSettledHalves);

  it('draws a half of each colour', drawsHalfOfEachColour);

  itHoldsInRandomPlay('stack');
});

line(
  'game-over',
  5,
  'A pill that settles in the top row, whatever the column, loses the game',
  () => {
    tier('B');
    hint(
      "When a pill settles, look at the rows of its own halves, not at whether the next pill has room. Then report the phase 'over'.",
    );

    function expectLost(game: Driver, how: string): void {
      game.waitUntil(
        ({ phase }) => phase !== 'playing' || (game.pill.length > 0 && game.row > 0),
        2 * LONGEST_MS.row + LONGEST_MS.nextPill,
        200,
      );
      expect(game.phase, `The phase, after a pill settled ${how}`).to.equal('over');
      // Left alone, the next pill could end a game that this one should have ended.
      const halves = game.snapshot().board.filter(({ kind }) => kind === 'half');
      expect(halves.length, 'No more pills should settle').to.be.at.most(2);
    }

    it('is lost in each column', () => {
      for (const left of ALL_COLUMNS.slice(0, -1)) {
        const game = start({ board: rowWith(1, left + (left % 2), 'r'), pills: ['BY'] });
        game.steerTo(left);
        expectLost(game, `in row 0, columns ${left} and ${left + 1}`);
      }
    });

    it('is lost with only the upper half in the top row, if the pill can turn', () => {
      for (const turns of [1, 3]) {
        const game = start({ board: '2 rybrybry', pills: ['BY'] });
        for (let turn = 1; turn < turns; turn++) game.turn();
        if (!game.turn()) {
          game.waitUntil(() => game.row !== 0, LONGEST_MS.row + 50, 50);
          if (game.pill.length === 0 || !game.turn()) continue;
        }
        if (game.row === 0) expectLost(game, 'upright in rows 0 and 1');
      }
    });

    it('stands still once it is lost', () => {
      const game = start({ board: '1 ...r....', pills: ['BY'] });
      expectLost(game, 'in row 0');
      const cells = (): string => pictureOf([...game.snapshot().board, ...game.pill]);
      const atTheEnd = cells();
      // A game may put its whole board away once it is lost.
      if (game.viruses.length > 0) {
        expect(atTheEnd, 'The snapshot should still list the last pill').to.include(' 0 ...BY...');
      }
      // Random play charges a key that throws, and to one line only.
      orFailure(() => game.tap(KEYS.left));
      game.wait(1.5 * LONGEST_MS.row);
      expect(cells(), 'Nothing should move once the game is over').to.equal(atTheEnd);
      expect(game.phase, 'The phase, a while after the game was lost').to.equal('over');
    });

    it('goes on when a pill settles in the second row', () => {
      for (const left of [0, 3, 6]) {
        const game = start({ board: rowWith(2, left, 'r'), pills: ['BY'] });
        game.steerTo(left);
        // In the middle, the next pill soon ends the game.
        game.playPill(100);
      }
    });

    itHoldsInRandomPlay('game-over');
  },
);
