import { expect } from 'chai';
import {
  alreadyPasses,
  dependsOn,
  expectNowhere,
  expectThat,
  GameDriver,
  hint,
  line,
  marksOnlyIn,
  resultOf,
  solution,
  sourceCode,
  z,
  type Position,
} from '#rubric';
import { BULB_MS, COLUMNS, ROWS, type Snapshot } from '../contract.ts';

type Game = GameDriver<Snapshot>;

const POSITION = z.object({ row: z.number(), column: z.number() });
const SNAPSHOT = z.object({ light: POSITION, target: POSITION, hits: z.number() });
const SKIPPING = { base: 'BaseIterator', method: 'next', how: 'repeat' } as const;

const BY_ROWS = Array.from({ length: ROWS * COLUMNS }, (_, count) => ({
  row: Math.floor(count / COLUMNS),
  column: count % COLUMNS,
}));
const SNAKING = BY_ROWS.map(({ row, column }) => ({
  row,
  column: row % 2 ? COLUMNS - 1 - column : column,
}));

const start = (hits = 0): Game => new GameDriver(SNAPSHOT, { setup: { hits } });

/** The light takes these bulbs in turn, and then the first again. */
function expectRun(game: Game, order: readonly Position[], advice: string): void {
  for (const bulb of [...order, order[0]]) {
    expect(game.snapshot().light, advice).to.deep.equal(bulb);
    game.wait(BULB_MS);
  }
}

function hit(game: Game): void {
  game.waitUntil(
    ({ light, target }) => light.row === target.row && light.column === target.column,
    5000,
    BULB_MS,
  );
  game.press('Space');
}

line('plays', 1, 'Keep the game working', () => {
  alreadyPasses();
  hint(
    'Each call of `next()` moves a walk on. Call it once for each bulb, and keep what it gives in `light`.',
  );
  hint('The constructor must set `walk` and then `light`, just as `restart` does.');

  it('runs row by row, and starts again', () => {
    const game = start();
    game.frame();
    expectRun(game, BY_ROWS, 'The light should go row by row. Its next bulb');
  });

  it('counts a hit, and not a miss', () => {
    const game = start();
    game.press('Space');
    hit(game);
    expect(game.snapshot().hits, 'The hits after a miss and a hit').to.equal(1);
    expect(game.snapshot().light, 'The light after a press').to.deep.equal(BY_ROWS[0]);
  });
});

line('walk', 1, 'Write an iterator', () => {
  hint(
    "Import `ROWS` and `COLUMNS` from `'../contract.ts'`. With 5 columns, bulb 7 is in row 1 and column 2.",
  );
  hint(
    'Keep the row and the column in constants. Then add 1 to `this.count`, and `return { row, column };`.',
  );

  it('gives each bulb once, row by row', () => {
    expectThat(
      sourceCode().classNamed('RowWalk').isA('BaseIterator'),
      'Make RowWalk extend BaseIterator.',
    );
    const { RowWalk } = solution<{ RowWalk?: new () => object }>();
    if (!RowWalk) expect.fail('Export RowWalk from src/index.ts.');
    const walk = new RowWalk();
    for (const [count, bulb] of BY_ROWS.entries()) {
      expect(resultOf(POSITION, walk, 'next'), `Bulb number ${count}`).to.deep.equal(bulb);
    }
    expect(resultOf(z.boolean(), walk, 'hasNext'), 'hasNext() after the last bulb').to.equal(false);
  });
});

line('light', 1, 'Let the light follow it', () => {
  hint(
    'The fields are `private walk: BaseIterator<Position>;` and `private light: Position;`. Delete the getter `light`.',
  );
  hint(
    '`restart` is `this.walk = new RowWalk(); this.light = this.walk.next();`. End the constructor with the same two lines.',
  );
  hint(
    '`moveLight` is `if (this.walk.hasNext()) this.light = this.walk.next(); else this.restart();`.',
  );

  it('takes each bulb from next()', () => {
    const matters = dependsOn(SKIPPING, (switchOff) => {
      switchOff();
      const game = start();
      game.wait(2 * BULB_MS);
      return game.snapshot().light;
    });
    expectThat(matters, "In BulbRun, get the light's next bulb from a RowWalk's next().");
  });
});

line('wire', 1, 'Let the wire follow it', () => {
  hint(
    '`const wire = [...new RowWalk()];` is all that it takes. Then delete `ROWS` and `COLUMNS` from the import.',
  );

  it('leaves the order to the iterator', () => {
    const game = sourceCode().classNamed('BulbRun');
    expectNowhere(
      game.mentions('ROWS', 'COLUMNS'),
      "Get the wire from a new RowWalk. BulbRun needn't know the board's size.",
    );
    const matters = dependsOn(SKIPPING, (switchOff) => {
      switchOff();
      return start().frame().marks.length;
    });
    expectThat(matters, 'In draw(), get the wire from a new RowWalk.');
  });
});

line('snake', 1, 'Now make it snake', () => {
  hint(
    'Begin with a copy of `RowWalk`. Where `row % 2 === 1`, the column is `COLUMNS - 1 - column`.',
  );
  hint(
    'Write a method `newWalk()` that returns `this.hits % 2 === 0 ? new RowWalk() : new SnakeWalk()`. Call it wherever you made a walk.',
  );

  it('snakes after a hit', () => {
    expectThat(
      sourceCode().extending('BaseIterator').length > 1,
      'Write a second class that extends BaseIterator.',
    );
    const game = start();
    hit(game);
    expectRun(game, SNAKING, 'Make the light snake when hits is odd. Its next bulb');
    hit(game);
    expectRun(game, BY_ROWS, 'Go row by row when hits is even. Its next bulb');
    const isRewired = marksOnlyIn(start(1).frame(), start(0).frame()).length > 0;
    expectThat(isRewired, 'Make the wire snake too.');
  });
});
