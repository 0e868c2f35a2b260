import { expect } from 'chai';
import { expectDifferentFrames, hint, line, tier } from '#rubric';
import { KEYS, ROWS } from '../contract.ts';
import { FAR_VIRUS, LONGEST_MS, start, twins } from './driver.ts';
import { pictureOf } from './picture.ts';
import { proxyLine } from './proxy-line.ts';

line('floor', 3, 'The pill stops at the bottom', () => {
  tier('D');
  hint('Before each move down, ask whether both halves would still be on the board.');

  it('comes to rest in the last row', () => {
    const game = start({ board: FAR_VIRUS, pills: ['RY', 'BB', 'RR', 'YY', 'BB'] });
    // A game that has no second pill yet may go on listing this one as its pill.
    const bottom = (): string =>
      pictureOf([...game.snapshot().board, ...game.pill].filter(({ row }) => row >= ROWS - 1));
    const resting = '15 b..RY...';
    game.waitUntil(() => bottom() !== FAR_VIRUS, ROWS * LONGEST_MS.row, 200);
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

  it('moves one column for each press', () => {
    const game = start({ board: FAR_VIRUS });
    game.tap(KEYS.left);
    expect(game.columns, "The pill's columns after one press of left").to.deep.equal([2, 3]);
    game.tap(KEYS.right, 2);
    expect(game.columns, "The pill's columns after two presses of right").to.deep.equal([4, 5]);
  });

  for (const [side, columns] of [
    ['left', [0, 1]],
    ['right', [6, 7]],
  ] as const) {
    it(`stops at the ${side} wall`, () => {
      const game = start({ board: FAR_VIRUS });
      game.tap(KEYS[side], 6);
      expect(game.columns, `The pill's columns after six presses of ${side}`).to.deep.equal(
        columns,
      );
    });
  }

  it('draws the pill where it was moved to', () => {
    const [left, right] = [start({ board: FAR_VIRUS }), start({ board: FAR_VIRUS })];
    left.tap(KEYS.left);
    right.tap(KEYS.right);
    for (const game of [left, right]) game.wait(300);
    expectDifferentFrames(left.frame(), right.frame(), 'Moving the pill should show');
  });
});

line('next-pill', 3, 'When one stops, another appears and can be steered', () => {
  tier('C+');
  hint('When the pill cannot move down, put its halves on the board and make the next pill.');

  it('hands the keys over to a new pill', () => {
    const game = start({ board: FAR_VIRUS, pills: ['RY', 'BR'] });
    game.playPill();
    const atTheTop = game.pill.map((half) => ({ ...half, row: 0 }));
    expect(pictureOf(atTheTop), "The setup's second pill should come next").to.equal(' 0 ...BR...');
    game.tap(KEYS.right);
    expect(game.columns, "The new pill's columns after one press of right").to.deep.equal([4, 5]);
    game.expectBoard('The first pill should stay where it stopped', '15 b..RY...');
  });
});

proxyLine();

line('stack', 6, 'Pills stop on other pills and on viruses', () => {
  tier('B-');
  hint('A pill may move, down or sideways, only if the cells for both halves are free.');

  for (const [side, virus] of [
    ['left', '...r....'],
    ['right', '....r...'],
  ]) {
    it(`rests its ${side} half on a virus`, () => {
      const game = start({ board: `4 ${virus}`, pills: ['BY'] });
      game.waitForLanding();
      game.expectBoard('The pill should rest on the virus', `3 ...BY...\n4 ${virus}`);
    });
  }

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

  it("can't be steered into a virus", () => {
    const game = start({ board: '1 ..r..b..\n2 ..b..y..\n3 ..y..r..\n4 ..r..b..' });
    game.waitForRow(1);
    for (const key of [KEYS.left, KEYS.right]) {
      game.tap(key);
      expect(
        game.columns,
        `The pill's columns after ${key}, between two walls of viruses`,
      ).to.deep.equal([3, 4]);
    }
  });

  it('draws the pills that have stopped', () => {
    const [red, yellow] = twins('4 ...bb...');
    for (const game of [red, yellow]) game.playPill();
    expectDifferentFrames(red.frame(), yellow.frame(), 'A pill that has stopped should show');
  });
});

line(
  'game-over',
  5,
  'A pill that settles in the top row, whatever the column, loses the game',
  () => {
    tier('B');
    hint(
      "When a pill settles, look at its own row, not at whether the next pill has room. Then report the phase 'over'.",
    );

    const places = [
      ['in the middle', '1 ...r....', undefined],
      ['on the left', '1 r.......', KEYS.left],
      ['on the right', '1 .......r', KEYS.right],
    ] as const;
    for (const [place, board, key] of places) {
      it(`is lost ${place}`, () => {
        const game = start({ board, pills: ['BY'] });
        if (key) game.tap(key, 3);
        game.waitUntil(
          ({ phase }) => phase !== 'playing' || (game.pill.length > 0 && game.row > 0),
          2 * LONGEST_MS.row + LONGEST_MS.nextPill,
        );
        expect(game.phase, 'The phase, after a pill settled in the top row').to.equal('over');

        const cells = (): string => pictureOf([...game.snapshot().board, ...game.pill]);
        const atTheEnd = cells();
        game.wait(1.5 * LONGEST_MS.row);
        expect(cells(), 'Nothing should move once the game is over').to.equal(atTheEnd);
      });
    }

    it('goes on when a pill settles in the second row', () => {
      const game = start({ board: '2 r.......', pills: ['BY'] });
      game.tap(KEYS.left, 3);
      game.waitForLanding();
      game.wait(LONGEST_MS.row);
      expect(game.phase, 'The phase, after a pill settled in row 1').to.equal('playing');
    });
  },
);
