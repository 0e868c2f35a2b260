import { expect } from 'chai';
import { expectDifferentFrames, hint, line, seed, tier, type Frame } from '#rubric';
import { CLEAR_ROWS, COLOURS, SPAWN_COLUMN, VIRUSES } from '../contract.ts';
import { FAR_VIRUS, LONGEST_MS, open, start, twins } from './driver.ts';
import { pictureOf } from './picture.ts';

const SHORTEST_ROW_MS = 200;
const TWO_STEPS_MS = 34;

line(
  'viruses',
  10,
  'Start shows 10 scattered viruses in three colours, none in the top four rows',
  () => {
    tier('F');
    hint(
      'Pick free cells with services.random, and take the colours in turn so that each is there. Use setup.board instead if it is given.',
    );

    it('deals ten viruses, differently each time', () => {
      const boards = [0, 1, 2, 3, 4].map((offset) => {
        const game = open({ seed: seed() + offset }).begin();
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
      expect(new Set(boards).size, 'Five seeds should give different places').to.be.at.least(4);
    });

    it("uses the setup's board", () => {
      const board = `
       9 ..r....b
      15 y..B....`;
      open({ board }).begin().expectBoard('The first board should be setup.board', board);
    });

    it('draws each virus in its place and colour', () => {
      const frameOf = (row: string): Frame =>
        open({ board: `${row}\n${FAR_VIRUS}` })
          .begin()
          .frame();
      const [red, yellow, blue] = [
        frameOf('9 ..r.....'),
        frameOf('9 ..y.....'),
        frameOf('9 ..b.....'),
      ];
      expectDifferentFrames(red, frameOf('9 ...r....'), 'A virus in another column should show');
      expectDifferentFrames(red, frameOf('10 ..r.....'), 'A virus in another row should show');
      expectDifferentFrames(red, yellow, 'A red and a yellow virus should look different');
      expectDifferentFrames(yellow, blue, 'A yellow and a blue virus should look different');
      expectDifferentFrames(blue, red, 'A blue and a red virus should look different');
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
    const pills = Array.from({ length: 8 }, (_, offset) => {
      const game = start({ board: FAR_VIRUS, seed: seed() + offset });
      expect(game.row, "The first pill's row").to.equal(0);
      expect(game.columns, "The first pill's columns").to.deep.equal([
        SPAWN_COLUMN,
        SPAWN_COLUMN + 1,
      ]);
      return pictureOf(game.pill);
    });
    expect(new Set(pills).size, 'Eight seeds should give different pills').to.be.at.least(2);
  });

  it('draws the pill', () => {
    const [red, yellow] = twins();
    expectDifferentFrames(
      red.frame(),
      yellow.frame(),
      'A red and a yellow pill should look different',
    );
  });
});

line('fall', 5, 'It starts moving down', () => {
  tier('F');
  hint(
    'Give a Timer the time from tick(ms), and move the pill down one row each time that it fires.',
  );

  it('falls a row at a time, at a pace that can be played', () => {
    const game = start({ board: FAR_VIRUS, pills: ['RY'] });
    const [pill, top] = [game.pill, game.frame()];
    const times = [1, 2].map((rows) => {
      const { row } = game;
      game.waitUntil(() => game.row !== row, LONGEST_MS.row + 50, TWO_STEPS_MS);
      const lower = pill.map((half) => ({ ...half, row: half.row + rows }));
      expect(pictureOf(game.pill), 'Within 2 s, the pill should be one row lower').to.equal(
        pictureOf(lower),
      );
      return game.elapsedMs;
    });
    const [first = 0, second = 0] = times;
    // The test looks every other step, so it may see one move late and the next one early.
    expect(Math.round(second - first), 'The milliseconds in one row').to.be.at.least(
      SHORTEST_ROW_MS - TWO_STEPS_MS,
    );
    expectDifferentFrames(top, game.frame(), 'The picture should change as the pill falls');
  });
});
