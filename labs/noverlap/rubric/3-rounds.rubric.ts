import { expect } from 'chai';
import { budget, hint, line } from '#rubric';
import { CIRCLES_PER_ROUND, ROUNDS } from '../contract.ts';
import { APART, AT_ONCE_MS, disc, LONGEST_MS, start } from './driver.ts';

/** Enough for a game that compares every pair of circles on every tick. */
const WHOLE_GAME_STEPS = 100_000_000;

line(
  'rounds',
  8,
  'There are five rounds of ten circles, and circles stay from round to round',
  () => {
    hint(
      'Count the circles that have appeared, not those on the canvas. After ten, begin the next round.',
    );
    budget(WHOLE_GAME_STEPS);

    it('counts the rounds, and keeps all fifty circles', () => {
      const game = start();
      for (let round = 1; round <= ROUNDS; round++) {
        for (const nth of [1, 9]) {
          const count = (round - 1) * CIRCLES_PER_ROUND + nth;
          game.waitForCircles(count);
          expect(game.snapshot().round, `The round of circle ${count}`).to.equal(round);
        }
      }
      game.waitForCircles(APART.length);
      game.expectCircles('All fifty circles should be on the canvas', APART);
    });
  },
);

line('faster', 6, 'Each later round is faster', () => {
  hint("Shorten your Timer's intervalMs as each round begins, by 20 ms or more.");
  budget(WHOLE_GAME_STEPS);

  it('takes less time from the first circle of a round to the ninth', () => {
    const game = start();
    let before = Infinity;
    for (let round = 1; round <= ROUNDS; round++) {
      const earlier = (round - 1) * CIRCLES_PER_ROUND;
      game.waitForCircles(earlier);
      const first = game.waitForCircles(earlier + 1, AT_ONCE_MS);
      game.waitForCircles(earlier + 8);
      const interval = Math.round((game.waitForCircles(earlier + 9, AT_ONCE_MS) - first) / 8);
      // Time passes in steps, so 20 ms faster may be measured as somewhat less.
      expect(interval, `The milliseconds between circles in round ${round}`).to.be.below(
        before - 5,
      );
      before = interval;
    }
  });
});

line('score', 12, 'After each round, every circle that no other overlaps scores a point', () => {
  hint(
    'At the end of a round, compare each circle with every other one, but not with itself. Add those that overlap none to the points.',
  );
  budget(WHOLE_GAME_STEPS);

  it('scores at the end of the round, and not before', () => {
    const game = start();
    game.waitForCircles(9);
    expect(game.points, 'The points after nine circles').to.equal(0);
    game.waitForScore();
    expect(game.points, 'The points for ten free circles').to.equal(10);
  });

  it('gives nothing for either of two circles that overlap', () => {
    const game = start([
      disc(100, 100, 50),
      disc(300, 100, 40),
      disc(160, 100, 50),
      disc(220, 100, 30),
    ]);
    game.waitForScore();
    expect(game.points, 'The points when three of ten circles overlap in a chain').to.equal(7);
  });

  it('scores a circle that has been set free', () => {
    const game = start([disc(100, 100, 50), disc(160, 100, 50)]);
    game.waitForCircles(2);
    game.pop(190, 100);
    game.waitForScore(9);
    expect(game.points, 'The points when one of an overlapping pair was removed').to.equal(9);
  });

  it('scores the old circles again in each round', () => {
    const game = start();
    game.waitForTheEnd();
    expect(game.points, 'The points for a perfect game, 10 + 20 + 30 + 40 + 50').to.equal(150);
  });
});

line('touching', 6, "Circles that only touch don't overlap; one inside another does", () => {
  hint(
    'Two circles overlap when the distance between their centres is less than the sum of their radii.',
  );

  const cases = [
    ['touch', [disc(100, 100, 30), disc(148, 164, 50)], 10],
    ['overlap by one pixel', [disc(100, 100, 30), disc(179, 100, 50)], 8],
    ['lie one inside the other', [disc(100, 100, 70), disc(110, 100, 20)], 8],
    ['are close at a slant', [disc(100, 100, 40), disc(160, 160, 40)], 10],
  ] as const;
  for (const [how, pair, points] of cases) {
    it(`scores ${points} of ten when two circles ${how}`, () => {
      const game = start(pair);
      game.waitForScore();
      expect(game.points, 'The points after round one').to.equal(points);
    });
  }
});

line('game-over', 5, 'After round five the timer stops, and clicks remove nothing', () => {
  hint('Once round five is scored, stop the Timer, report over: true, and ignore the mouse.');
  budget(WHOLE_GAME_STEPS);

  it('stands still at the end', () => {
    const game = start();
    game.waitForCircles(APART.length - 1);
    expect(game.snapshot().over, 'over, before the last circle').to.equal(false);
    game.waitForTheEnd();
    expect(game.snapshot().over, 'over, after round five').to.equal(true);

    const { circles, points } = game;
    game.wait(LONGEST_MS.circle);
    game.expectCircles('No more circles should come', circles);
    for (const { x, y } of APART.slice(0, 2)) game.pop(x, y);
    game.expectCircles('Clicks should remove nothing', circles);
    expect(game.points, 'The points should stay as they are').to.equal(points);
  });
});
