import { expect } from 'chai';
import { expectReadableNumber, expectThat, GameDriver, hint, line, z } from '#rubric';
import type { Snapshot } from '../contract.ts';

const SNAPSHOT = z.object({
  starY: z.number(),
  basketX: z.number(),
  basketWidth: z.number(),
  score: z.number(),
});

function start(starX = 120): GameDriver<Snapshot> {
  return new GameDriver(SNAPSHOT, { setup: { starX } });
}

function point(game: GameDriver<Snapshot>, x: number): void {
  game.send({ type: 'pointerMove', x, y: 300, pointer: 1 });
}

/** Lets the first star fall until a new one takes its place. */
function dropStar(starX: number, basketX: number): GameDriver<Snapshot> {
  const game = start(starX);
  point(game, basketX);
  game.waitUntil(({ starY }) => starY > 200, 5000);
  game.waitUntil(({ starY }) => starY < 200, 5000);
  return game;
}

line('wider', 1, 'Make the basket wider', () => {
  hint('The line is just under the imports, in `labs/lesson-01-sketch/src/index.ts`.');
  hint(
    'Make it `const BASKET_WIDTH = 80;`. If your editor is not part of the page, save the file.',
  );

  it('is from 60 to 150 wide', () => {
    const { basketWidth } = start().snapshot();
    expectThat(
      basketWidth >= 60 && basketWidth <= 150,
      `Change BASKET_WIDTH from ${basketWidth} to a number from 60 to 150.`,
    );
  });
});

line('fall', 1, 'Make the star fall', () => {
  hint('Put the line inside `tick`, in place of the comment.');

  it('falls as time passes', () => {
    const game = start();
    const before = game.snapshot().starY;
    game.wait(300);
    expectThat(game.snapshot().starY > before, 'Add to starY in tick(), so that the star falls.');
  });
});

line('steer', 1, 'Steer the basket', () => {
  hint('Compare with three equals signs, and put `pointerMove` in quotes.');
  hint("Inside `handle`, write `if (input.type === 'pointerMove') basketX = input.x;`");

  it('follows the pointer', () => {
    const game = start();
    point(game, 310);
    expect(game.snapshot().basketX, 'Set basketX to input.x in handle()').to.equal(310);
  });
});

line('catch', 1, 'Catch the star', () => {
  hint('Copy the four lines from `if` to `}` into `tick`, and take away their `//`.');

  it('counts a star that lands in the basket', () => {
    const { score } = dropStar(300, 310).snapshot();
    expect(score, 'In tick(), add 1 to the score for a catch, and call newStar()').to.equal(1);
  });

  it("doesn't count one that lands beside it", () => {
    const { score } = dropStar(40, 360).snapshot();
    expect(score, 'Count a star only if it is close to basketX').to.equal(0);
  });

  it("doesn't count one that is still high up, or that just misses", () => {
    const game = start(300);
    point(game, 300);
    game.wait(100);
    expect(game.snapshot().score, 'Count a star only once it is past BASKET_Y').to.equal(0);
    const { score } = dropStar(40, 40 + 1.5 * game.snapshot().basketWidth).snapshot();
    expect(score, 'Count a star only within half of BASKET_WIDTH').to.equal(0);
  });
});

line('score', 1, 'Show the score', () => {
  hint('Put `g.` in front of `fill`, `textSize` and `text`.');
  hint('Write them after `drawSky(g)`, or the sky is painted over your words.');

  it('shows 1 after a catch', () => {
    expectReadableNumber(dropStar(300, 300), () => 1, 'Write the score in draw(), with g.text()');
  });
});
