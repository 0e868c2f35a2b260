import { expect } from 'chai';
import { budget, hint, line, seeds, tier } from '#rubric';
import { CLEAR_ROWS, COLOURS, SPAWN_COLUMN, VIRUSES } from '../contract.ts';
import {
  drawsBoard,
  drawsFallenPill,
  drawsPill,
  drawsViruses,
  drawsVirusesUnlikeHalves,
  drawsVirusOfEachColour,
} from './drawn.ts';
import { FAR_VIRUS, open, SHORTEST_ROW_MS, start, STEP_MS } from './driver.ts';
import { pictureOf } from './picture.ts';

/** Ten random colours leave one out once in twenty deals, so it takes many deals to see that. */
const DEALS = 60;
const MANY_GAMES_STEPS = 50_000_000;

line(
  'viruses',
  10,
  'Start shows 10 scattered viruses in three colours, none in the top four rows',
  () => {
    tier('F');
    hint(
      'Pick free cells with services.random, and take the colours in turn so that each is there. Use setup.board instead if it is given. Draw each piece in its own cell and colour.',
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

    it('draws an upright board that lies on the canvas', drawsBoard);

    it('draws each virus in its cell and colour', drawsViruses);

    it("draws a virus so that it can't be taken for a half", drawsVirusesUnlikeHalves);

    it('draws a virus of each colour', drawsVirusOfEachColour);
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

  it('draws each half in its cell and colour', drawsPill);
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

  it('is drawn in the row that it has fallen to', drawsFallenPill);
});
