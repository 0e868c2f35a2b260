import { expect } from 'chai';
import { budget, hint, line, oncePerSolution, orFailure } from '#rubric';
import { CIRCLES_PER_ROUND, ROUNDS, type Disc } from '../contract.ts';
import { APART, disc, LONGEST_MS, showing, start, WHOLE_GAME_STEPS } from './driver.ts';
import { randomClicks, randomPlay } from './random-play.ts';

/** The points after a first round that begins with these circles. */
function pointsFor(circles: readonly Disc[]): number {
  const game = start(circles);
  game.waitForScore();
  return game.points;
}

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
      game.wait(LONGEST_MS.scoring);
      expect(game.snapshot().round, 'The round at the end').to.equal(ROUNDS);
    });

    it('counts the circles that were removed too', () => {
      const [first, ninth, eleventh] = [disc(100, 100, 30), disc(300, 100, 30), disc(400, 100, 30)];
      const game = start([first, ...APART.slice(0, 7), ninth, disc(200, 100, 30), eleventh]);
      game.waitForCircles(2);
      if (!game.tryToRemove(first)) return;
      for (const [circle, round] of [
        [ninth, 1],
        [eleventh, 2],
      ] as const) {
        game.waitUntil(() => game.has(circle), LONGEST_MS.game, 80);
        expect(game.snapshot().round, 'The round, after one circle was removed').to.equal(round);
      }
    });
  },
);

line('faster', 6, 'Each later round is faster', () => {
  hint("Shorten your Timer's intervalMs as each round begins, by 20 ms or more.");
  budget(WHOLE_GAME_STEPS);

  it('takes at least 20 ms less for a circle in each round', () => {
    const game = start();
    const first = game.paceOf(1);
    let before = first;
    for (let round = 2; round <= ROUNDS; round++) {
      const pace = game.paceOf(round);
      // Time passes in steps of 17 ms, and a timer may round each interval to those. That can
      // make one round seem 4 ms too slow, and four rounds together 16 ms.
      const isFaster = pace <= before - 15 && pace <= first - 20 * (round - 1) + 16;
      const wanted = `from 100 to ${Math.min(before - 20, first - 20 * (round - 1))} ms`;
      expect(
        isFaster && pace >= 98 ? wanted : `${pace} ms`,
        `The time between circles in round ${round}, after ${before} ms in round ${round - 1}`,
      ).to.equal(wanted);
      before = pace;
    }
  });
});

line('score', 12, 'After each round, every circle that no other overlaps scores a point', () => {
  hint(
    'At the end of a round, compare each circle with every other one, but not with itself. Add those that overlap none to the points.',
  );
  budget(WHOLE_GAME_STEPS);

  const COVER = disc(160, 100, 50);

  it('gives nothing for either of two circles that overlap', () => {
    const points = pointsFor([disc(100, 100, 50), disc(300, 100, 40), COVER, disc(220, 100, 30)]);
    expect(points, 'The points when three of ten circles overlap in a chain').to.equal(7);
  });

  it('scores a circle that has been set free', () => {
    const game = showing([disc(100, 100, 50), COVER]);
    if (!game.tryToRemove(COVER, 190, 100)) return;
    game.waitForScore(9);
    expect(game.points, 'The points when one of an overlapping pair was removed').to.equal(9);
  });

  it('compares the first circle of a round with the last', () => {
    const points = pointsFor([disc(100, 100, 50), ...APART.slice(0, 8), COVER]);
    expect(points, 'The points when the tenth circle overlaps the first').to.equal(8);
  });

  it('judges old and new circles afresh in each round', () => {
    const [freed, spoilt] = [disc(100, 100, 50), disc(350, 100, 50)];
    const game = start([freed, COVER, spoilt, ...APART.slice(0, 9), disc(410, 100, 50)]);
    game.waitForCircles(11);
    if (!game.tryToRemove(COVER, 190, 100)) return;
    game.waitForCircles(19);
    game.waitUntil(({ points }) => points > 8, LONGEST_MS.scoring + 100);
    expect(
      game.points,
      'The points after round two, 8 + 17, when one old circle was set free and one was covered',
    ).to.equal(25);
  });

  it('scores at the end of each round, old circles too, before the next circle comes', () => {
    const game = start();
    game.waitForCircles(9);
    expect(game.points, 'The points after nine circles').to.equal(0);
    game.waitForScore();
    expect(game.points, 'The points for ten free circles').to.equal(10);
    let total = 0;
    for (let round = 1; round < ROUNDS; round++) {
      total += round * CIRCLES_PER_ROUND;
      game.waitForCircles(round * CIRCLES_PER_ROUND + 1);
      expect(game.points, `The points after ${round} perfect rounds`).to.equal(total);
    }
    game.waitForTheEnd();
    expect(game.points, 'The points for a perfect game, 10 + 20 + 30 + 40 + 50').to.equal(150);
  });
});

line('touching', 6, "Circles that only touch don't overlap; one inside another does", () => {
  hint(
    'Two circles overlap when the distance between their centres is less than the sum of their radii.',
  );

  /** A game that counts one of any two circles that overlap loses `score` for that. */
  const pointsForAnOverlap = oncePerSolution(() =>
    pointsFor([disc(100, 100, 50), disc(160, 100, 50)]),
  );

  const cases = [
    ['touch', [disc(100, 100, 30), disc(148, 164, 50)], 10],
    ['overlap by one pixel', [disc(100, 100, 30), disc(179, 100, 50)], 8],
    ['overlap by one pixel, one above the other', [disc(100, 179, 50), disc(100, 100, 30)], 8],
    ['are just the same', [disc(100, 100, 40), disc(100, 100, 40)], 8],
    ['lie one around the other', [disc(110, 100, 20), disc(100, 100, 70)], 8],
    ['lie one inside the other', [disc(100, 100, 70), disc(110, 100, 20)], 8],
    ['are close at a slant', [disc(100, 100, 40), disc(160, 160, 40)], 10],
  ] as const;
  for (const [how, pair, points] of cases) {
    it(`scores ${points} of ten when two circles ${how}`, () => {
      const earned = pointsFor(pair);
      if (points === 8 && earned === 9 && pointsForAnOverlap() === 9) return;
      expect(earned, 'The points after round one').to.equal(points);
    });
  }
});

line('game-over', 5, 'After round five the timer stops, and clicks remove nothing', () => {
  hint('Once round five is scored, stop the Timer, report over: true, and ignore the mouse.');
  budget(WHOLE_GAME_STEPS);

  it('stands still at the end', () => {
    const isClickSound = !randomPlay.hasFault;
    const game = start();
    game.waitForCircles(APART.length - 1);
    expect(game.snapshot().over, 'over, before the last circle').to.equal(false);
    game.waitForCircles(APART.length);
    game.waitUntil(({ over }) => over, LONGEST_MS.scoring + 100);
    expect(game.snapshot().over, 'over, 2 s after the last circle').to.equal(true);

    const { circles, points } = game;
    game.wait(LONGEST_MS.circle);
    game.expectCircles('No more circles should come', circles);
    // A click that throws before the end too costs `remove`.
    for (const move of randomClicks(2)) {
      if (isClickSound) move.make(game);
      else orFailure(() => move.make(game));
    }
    game.expectCircles('Clicks should remove nothing', circles);
    expect(game.points, 'The points should stay as they are').to.equal(points);
  });
});
