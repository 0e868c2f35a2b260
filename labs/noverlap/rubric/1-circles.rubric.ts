import { expect } from 'chai';
import { expectDifferentFrames, hint, line, seed, type Frame } from '#rubric';
import { CANVAS, FIRST_INTERVAL_MS, MAX_RADIUS, MIN_RADIUS, type Disc } from '../contract.ts';
import { APART, AT_ONCE_MS, disc, start, startAtRandom } from './driver.ts';

line('appear', 10, 'Circles appear one at a time', () => {
  hint(
    'Give a Timer the time from tick(ms). Each time that it fires, add one circle: the next of setup.circles, while there are any.',
  );

  it("adds the setup's circles in their order", () => {
    const game = start();
    for (let count = 1; count <= 4; count++) {
      game.waitForCircles(count);
      game.expectCircles(
        `The first ${count} of the setup's circles should be there`,
        APART.slice(0, count),
      );
    }
  });
});

line('drawn', 8, 'They are drawn on a canvas of 500 x 500', () => {
  hint("Keep the circles in a ShapeContainer, and call its draw(g) from your canvas's draw(g).");

  function frameWith(first: Disc): Frame {
    const game = start([first]);
    game.waitForCircles(2);
    return game.frame();
  }

  it('draws each circle in its place and size', () => {
    const frame = frameWith(disc(100, 100, 30));
    expect(frame.size, "The game's size").to.deep.equal(CANVAS);
    expectDifferentFrames(frame, frameWith(disc(200, 100, 30)), 'Another x should show');
    expectDifferentFrames(frame, frameWith(disc(100, 200, 30)), 'Another y should show');
    expectDifferentFrames(frame, frameWith(disc(100, 100, 60)), 'Another radius should show');
  });
});

line('random', 8, 'Each has a random size and a random place, wholly on the canvas', () => {
  hint(
    'With services.random, pick the radius first. Then pick x and y at least that far from each edge.',
  );

  it('makes up circles when the setup lists none', () => {
    const games = [0, 1, 2, 3].map((offset) => {
      const game = startAtRandom({ seed: seed() + offset });
      game.waitForCircles(10, 400);
      return game.circles;
    });
    const circles = games.flat();
    for (const { x, y, radius } of circles) {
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
    for (const [field, least] of [
      ['radius', 20],
      ['x', 200],
      ['y', 200],
    ] as const) {
      const values = circles.map((circle) => circle[field]);
      const spread = Math.max(...values) - Math.min(...values);
      expect(spread, `The spread of ${field} over forty circles`).to.be.at.least(least);
    }
    const kinds = new Set(games.map((game) => JSON.stringify(game)));
    expect(kinds.size, 'Four seeds should give four different games').to.equal(4);
  });
});

line('pace', 6, 'In round one, a circle comes every 500 ms', () => {
  hint('Start your Timer with FIRST_INTERVAL_MS.');

  it('takes four seconds from the first circle to the ninth', () => {
    const game = start();
    const first = game.waitForCircles(1, AT_ONCE_MS);
    game.waitForCircles(8);
    const interval = (game.waitForCircles(9, AT_ONCE_MS) - first) / 8;
    expect(Math.round(interval), 'The milliseconds from one circle to the next').to.be.closeTo(
      FIRST_INTERVAL_MS,
      25,
    );
  });
});
