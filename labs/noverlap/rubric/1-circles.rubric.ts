import { expect } from 'chai';
import {
  boxAround,
  budget,
  Difference,
  hint,
  line,
  PictureError,
  pointInWords,
  seeds,
  settle,
} from '#rubric';
import { CANVAS, FIRST_INTERVAL_MS, MAX_RADIUS, MIN_RADIUS } from '../contract.ts';
import { drawsCircles, expectDrawn } from './drawn.ts';
import {
  APART,
  disc,
  LONGEST_MS,
  start,
  startAtRandom,
  textOf,
  WHOLE_GAME_STEPS,
  type Driver,
} from './driver.ts';

line('appear', 10, 'Circles appear one at a time', () => {
  hint(
    'Give a Timer the time from tick(ms). Each time that it fires, add one circle: the next of setup.circles, while there are any.',
  );

  it("adds the setup's circles in their order", () => {
    const game = start();
    for (let count = 1; count <= 4; count++) {
      game.waitForCircles(count);
      expect(
        textOf(game.circles),
        `The first ${count} of the setup's circles should be there`,
      ).to.equal(textOf(APART.slice(0, count)));
    }
  });
});

line('drawn', 8, 'They are drawn on a canvas of 500 x 500', () => {
  hint(
    "Keep the circles in a ShapeContainer, and call its draw(g) from your canvas's draw(g). If you call g.circle() yourself, give it the diameter.",
  );

  budget(WHOLE_GAME_STEPS);

  it('has a canvas of 500 x 500', () => {
    expect(start().frame().size, "The game's size").to.deep.equal(CANVAS);
  });

  it('draws each circle in its place and size', drawsCircles);

  it('draws a new circle on top of an older one', () => {
    const [under, away] = [disc(150, 150, 70), disc(380, 150, 70)];
    const small = [disc(125, 128, 20), disc(175, 128, 20), disc(150, 180, 20)];
    const elsewhere = small.map(({ x, y }) => disc(x + 200, y, 20));
    // A fixed seed, since a game may pick the same colour for all four on some.
    const scenes = [
      [under, ...small],
      [under, ...elsewhere],
      [away, ...small],
    ];
    const games = scenes.map((circles) => start(circles, { seed: 2 })) as [Driver, Driver, Driver];
    for (const game of games) game.waitForCircles(4);
    settle(games);
    const [both, onlyOld, onlyNew] = [games[0].frame(), games[1].frame(), games[2].frame()];
    const [byNew, byOld] = [new Difference(both, onlyOld), new Difference(both, onlyNew)];
    for (const circle of small) {
      // Where both have one flat colour, neither makes a difference, and nobody could tell.
      const middle = boxAround(circle, circle.radius);
      const isHidden = byNew.within(boxAround(circle, 2.2 * circle.radius)).area === 0;
      if (!isHidden || byOld.within(middle).weight < 0.01 * circle.radius ** 2) continue;
      throw new PictureError(
        'A new circle should be drawn on top of the older ones',
        `a small circle at ${pointInWords(circle)}`,
        'the older circle hides it',
        {
          frame: both,
          places: [{ ...boxAround(circle, 2 * circle.radius), isRound: true }],
          caption: 'The outline shows where the newer circle should be',
        },
      );
    }
  });

  it('draws old and new circles alike in a later round', () => {
    const old = [disc(70, 120, 45), disc(200, 170, 30)] as const;
    const young = [disc(310, 110, 40), disc(430, 170, 50)] as const;
    const twin = (index: 0 | 1): Driver => start([old[index], ...APART.slice(0, 24), young[index]]);
    const games = [twin(0), twin(1)] as const;
    // Late in a round, no banner is left. A game that doesn't get so far loses `rounds` for that.
    for (const game of games) {
      game.waitUntil(({ circles }) => circles.length >= 39, LONGEST_MS.game);
    }
    if (games[0].circles.length === 39) expectDrawn(games, [...old, ...young]);
  });
});

line('random', 8, 'Each has a random size and a random place, wholly on the canvas', () => {
  hint(
    'With services.random, pick the radius first. Then pick x and y at least that far from each edge.',
  );

  budget(WHOLE_GAME_STEPS);

  it('makes up circles when the setup lists none', () => {
    const games = seeds(16).map((seed, index) => {
      const game = startAtRandom({ seed });
      game.waitForCircles(9, 400);
      if (index === 1) game.waitForTheEnd();
      // Each game is judged before the next begins, so that a replay ends on the one that failed.
      for (const { x, y, radius } of game.circles) {
        expect(radius, 'A radius').to.be.within(MIN_RADIUS, MAX_RADIUS);
        expect(x, `The x of a circle of radius ${radius}`).to.be.within(
          radius,
          CANVAS.width - radius,
        );
        expect(y, `The y of a circle of radius ${radius}`).to.be.within(
          radius,
          CANVAS.height - radius,
        );
      }
      return game.circles;
    });
    const circles = games.flat();
    for (const [field, least] of [
      ['radius', 40],
      ['x', 320],
      ['y', 320],
    ] as const) {
      const values = circles.map((circle) => circle[field]);
      const spread = Math.max(...values) - Math.min(...values);
      expect(spread, `The spread of ${field} over ${circles.length} circles`).to.be.at.least(least);
    }
    const quarters = new Set(
      circles.map(({ x, y }) => `${x < CANVAS.width / 2} ${y < CANVAS.height / 2}`),
    );
    expect(quarters.size, 'The quarters of the canvas that get a circle').to.equal(4);
    const kinds = new Set(games.map((game) => JSON.stringify(game[0])));
    expect(kinds.size, 'The different first circles in sixteen games').to.be.at.least(14);
  });

  it("goes on with its own when the setup's run out", () => {
    const game = startAtRandom({ setup: { circles: APART.slice(0, 2) } });
    game.waitForCircles(5);
    const kinds = new Set(game.circles.map((circle) => JSON.stringify(circle)));
    expect(kinds.size, 'The different circles, when the setup lists only two').to.equal(
      game.circles.length,
    );
  });
});

line('pace', 6, 'In round one, a circle comes every 500 ms', () => {
  hint('Start your Timer with FIRST_INTERVAL_MS.');

  it('takes 4.5 s from the first circle to the tenth', () => {
    // A timer that starts again from 0 may be a step late each time.
    expect(start().paceOf(1), 'The milliseconds from one circle to the next').to.be.within(
      FIRST_INTERVAL_MS - 5,
      FIRST_INTERVAL_MS + 20,
    );
  });
});
