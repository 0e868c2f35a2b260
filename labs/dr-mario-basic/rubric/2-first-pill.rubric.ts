import { expect } from 'chai';
import { budget, hint, line, seeds, settle, tier } from '#rubric';
import { CLEAR_ROWS, COLOURS, SPAWN_COLUMN, VIRUSES } from '../contract.ts';
import { expectDrawn, expectDrawnNow, OFF_CENTRE, withSights } from './drawn.ts';
import {
  EACH_HALF,
  FAR_VIRUS,
  LATER_PILLS,
  LEFT_HALF,
  open,
  SHORTEST_ROW_MS,
  start,
  twins,
  type Driver,
} from './driver.ts';
import { drawnGrid } from './grid.ts';
import { pictureOf, recoloured } from './picture.ts';

/** Ten random colours leave one out once in twenty deals, so it takes many deals to see that. */
const DEALS = 60;
const MANY_GAMES_STEPS = 50_000_000;
/** A step of time, rounded up. A pace is measured no finer than that. */
const STEP_MS = 17;

/** A virus in each row and column. None touches another, or is in the way of the first pill. */
const SCATTERED = `
   1 r.......
   2 .......y
   3 .b......
   4 ......r.
   5 y.......
   6 .......b
   7 ..r.....
   8 .....y..
   9 b.......
  10 ......r.
  11 ..y.....
  12 ....b...
  13 r.......
  14 ...y....
  15 .......b`;

line(
  'viruses',
  10,
  'Start shows 10 scattered viruses in three colours, none in the top four rows',
  () => {
    tier('F');
    hint(
      'Pick free cells with services.random, and take the colours in turn so that each is there. Use setup.board instead if it is given.',
    );

    budget(MANY_GAMES_STEPS);

    it('deals ten viruses, differently each time', () => {
      const boards = seeds(DEALS).map((seed) => {
        const game = open({ seed }).begin();
        const { viruses } = game;
        expect(viruses.length, 'The number of viruses').to.equal(VIRUSES);
        expect(game.snapshot().board.length, 'The board should hold only viruses').to.equal(
          VIRUSES,
        );
        game.expectNoClash('Each virus should have a cell of its own');

        const colours = COLOURS.filter((colour) =>
          viruses.some((virus) => virus.colour === colour),
        );
        const rows = new Set(viruses.map(({ row }) => row));
        const columns = new Set(viruses.map(({ column }) => column));
        expect(colours, 'Each colour should be there').to.deep.equal(COLOURS);
        expect(Math.min(...rows), 'The highest row with a virus').to.be.at.least(CLEAR_ROWS);
        expect(rows.size, 'The number of rows with a virus').to.be.at.least(3);
        expect(columns.size, 'The number of columns with a virus').to.be.at.least(3);
        return pictureOf(viruses.map((virus) => ({ ...virus, colour: 'red' })));
      });
      expect(new Set(boards).size, 'The different boards in sixty deals').to.be.at.least(DEALS / 2);
    });

    it("uses the setup's board", () => {
      const board = `
       9 ..r....b
      15 y..B....`;
      open({ board }).begin().expectBoard('The first board should be setup.board', board);
    });

    it('draws an upright board that lies on the canvas', () => {
      drawnGrid().expectUpright();
      drawnGrid().expectOnCanvas();
    });

    it('draws each virus in its cell and colour', () => {
      const grid = drawnGrid();
      const games = [SCATTERED, recoloured(SCATTERED)].map((board) =>
        open({ board, pills: LATER_PILLS }).begin(),
      );
      expectDrawn(grid, games, 'Each virus should be drawn in its cell, in its own colour');
    });

    it("draws a virus so that it can't be taken for a half", () => {
      const grid = drawnGrid();
      const games = ['15 r.y...bR', '15 R.Y...Br'].map((board) =>
        open({ board: `9 b....... ${board}`, pills: LATER_PILLS }).begin(),
      );
      settle(games);
      withSights(grid, games, 'A virus and a half should look different', (sights) => {
        for (const sight of sights) sight.expectPresent();
      });
    });
  },
);

line('spawn', 5, 'A pill appears in the middle of the top row', () => {
  tier('F');
  hint(
    "Put the halves in row 0, columns 3 and 4, and list both in the snapshot's pill. Take the colours from setup.pills while it lasts.",
  );

  it("puts the setup's first pill in columns 3 and 4", () => {
    const game = start({ board: FAR_VIRUS, pills: ['RY'] });
    expect(pictureOf(game.pill), 'The first pill').to.equal(' 0 ...RY...');
  });

  it('makes up pills when the setup lists none', () => {
    const pills = seeds(12).map((seed) => {
      const game = start({ board: FAR_VIRUS, seed });
      expect(game.row, "The first pill's row").to.equal(0);
      expect(game.columns, "The first pill's columns").to.deep.equal([
        SPAWN_COLUMN,
        SPAWN_COLUMN + 1,
      ]);
      return game.pill.map(({ colour }) => colour);
    });
    const colours = COLOURS.filter((colour) => pills.flat().includes(colour));
    expect(colours, 'The colours in twelve random pills').to.deep.equal(COLOURS);
    const mixed = pills.filter(([left, right]) => left !== right);
    expect(mixed.length, 'The pills of two colours, among twelve').to.be.at.least(1);
  });

  it('draws each half in its cell and colour', () => {
    const message = 'Each half of the pill should be drawn in its cell, in its own colour';
    expectDrawn(drawnGrid(), twins(EACH_HALF), message);
  });
});

line('fall', 5, 'It starts moving down', () => {
  tier('F');
  hint(
    'Give a Timer the time from tick(ms), and move the pill down one row each time that it fires.',
  );

  it('falls a row at a time, at a pace that can be played', () => {
    const game = start({ board: FAR_VIRUS, pills: ['RY'] });
    // The test may first see the pill three steps after it came.
    expect(game.waitForNextRow(), 'The milliseconds in the top row').to.be.at.least(
      SHORTEST_ROW_MS - 4 * STEP_MS,
    );
    for (const row of [1, 2]) {
      expect(
        game.waitForNextRow(SHORTEST_ROW_MS - 2 * STEP_MS),
        `The milliseconds in row ${row}`,
      ).to.be.at.least(SHORTEST_ROW_MS - STEP_MS);
    }
  });

  it('is drawn in the row that it has fallen to', () => {
    const grid = drawnGrid();
    const games = twins(LEFT_HALF);
    const [game, twin] = games as [Driver, Driver];
    const message = 'The pill should be drawn in the row that it has fallen to';
    settle(games);
    game.waitForRow(2);
    game.waitForNextRow();
    twin.wait(game.elapsedMs - twin.elapsedMs);
    if (Math.abs(expectDrawnNow(grid, games, message)) <= OFF_CENTRE) return;
    // It may be gliding into its row, so look again just before it leaves one.
    game.wait(game.waitForNextRow() - 2 * STEP_MS);
    twin.wait(game.elapsedMs - twin.elapsedMs);
    expectDrawnNow(grid, games, message, OFF_CENTRE);
  });
});
