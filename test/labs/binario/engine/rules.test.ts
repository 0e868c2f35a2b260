import { expect } from 'chai';
import { Random } from '#framework';
import { BOARD_SHAPES, emptyBoard } from '../../../../labs/binario/contract.ts';
import { findBreaches, isSolved } from '../../../../labs/binario/src/index.ts';
import { breaksARule } from './brute-force.ts';
import { countByRules, countBySolver, GRID_COUNTS } from './grid-counts.ts';
import { puzzle, RULE_SETS } from './puzzles.ts';

/** Such as 'run row 00 01 02', with each cell as its row and its column. */
function breachesOf(art, ...variants) {
  return findBreaches(puzzle(art, ...variants)).map(({ rule, direction, cells }) =>
    [rule, direction, ...cells.map(({ row, column }) => `${row}${column}`)].join(' '),
  );
}

describe("Binario's rules", () => {
  it('name the cells of a run', () => {
    expect(breachesOf('.XXX.. ...... ...... ......')).to.deep.equal(['run row 01 02 03']);
    expect(breachesOf('.... O... O... O... .... ....')).to.deep.equal(['run column 10 20 30']);
  });

  it('name the marks that a line has too many of', () => {
    expect(breachesOf('XX.X .... .... ....')).to.deep.equal(['count row 00 01 03']);
  });

  it('carry a run over the edge only when wrapped', () => {
    const art = 'XX...X ...... ...... ......';
    expect(breachesOf(art)).to.deep.equal([]);
    expect(breachesOf(art, 'wrapped')).to.deep.equal(['run row 05 00 01']);
  });

  it('allow three on a diagonal but not four, and never wrap one', () => {
    expect(breachesOf('X... .X.. ..X. ....', 'diagonals')).to.deep.equal([]);
    expect(breachesOf('...O ..O. .O.. O...', 'diagonals')).to.deep.equal([
      'run diagonal 03 12 21 30',
    ]);
    expect(breachesOf('...O ..O. .O.. O...')).to.deep.equal([]);
    expect(breachesOf('.X.. ..X. ...X X...', 'diagonals', 'wrapped')).to.deep.equal([]);
  });

  it('compare finished lines only, and only when unique', () => {
    const art = 'XOXO .... XOXO ....';
    expect(breachesOf(art)).to.deep.equal([]);
    expect(breachesOf(art, 'unique')).to.deep.equal(['unique row 00 01 02 03 20 21 22 23']);
    expect(breachesOf('XOX. .... XOX. ....', 'unique')).to.deep.equal([]);
  });

  it('let a hole break a run, but count across it', () => {
    const rest = '...##... ........ ........';
    expect(breachesOf(`.XX##X.. ${rest}`)).to.deep.equal([]);
    expect(breachesOf(`.XX##XX. ${rest}`)).to.deep.equal(['count row 01 02 05 06']);
  });

  it('call a board solved when it is full and breaks nothing', () => {
    expect(isSolved(puzzle('XOXO OXOX XOXO OXOX'))).to.equal(true);
    expect(isSolved(puzzle('XOXO OXOX XOXO OXO.'))).to.equal(false);
    expect(isSolved(puzzle('XOXO OXOX XOXO OXOX', 'unique'))).to.equal(false);
  });

  it('agree with the brute-force checker on random boards of every shape', () => {
    const random = new Random(1);
    const verdicts = Array.from({ length: 600 }, () => {
      const side = () => 2 * random.integer(2, 4);
      const share = random.between(0.1, 0.5);
      const board = emptyBoard(side(), side(), random.pick(BOARD_SHAPES)).map((row) =>
        row.map((cell) => (cell === '.' && random.next() < share ? random.pick(['X', 'O']) : cell)),
      );
      const sample = { board, variants: random.pick(RULE_SETS) };
      const isBroken = breaksARule(sample);
      expect(findBreaches(sample).length > 0, JSON.stringify(sample)).to.equal(isBroken);
      return isBroken;
    });
    expect(verdicts.filter(Boolean).length).to.be.within(150, 450);
  });

  for (const counts of GRID_COUNTS) {
    const { variants } = counts;
    it(`give the known numbers of full boards: ${variants.join(', ') || 'plain'}`, () => {
      expect(countByRules(4, variants)).to.equal(counts[4]);
      for (const difficulty of ['easy', 'normal', 'hard']) {
        expect(countBySolver(4, variants, difficulty)).to.equal(counts[4]);
        expect(countBySolver(6, variants, difficulty)).to.equal(counts[6]);
      }
    });
  }
});

describe("Binario's shapes", () => {
  it('are drawn as their names say', () => {
    const drawn = (shape) =>
      emptyBoard(8, 6, shape)
        .map((row) => row.join(''))
        .join(' ');
    expect(drawn('T')).to.equal('........ ........ ........ ........ ##....## ##....##');
    expect(drawn('L')).to.equal('....#### ....#### ........ ........ ........ ........');
    expect(drawn('ring')).to.equal('........ ........ ...##... ...##... ........ ........');
  });

  it('have holes, and an even number of cells in each line, at every size', () => {
    for (let width = 4; width <= 30; width += 2) {
      for (let height = 4; height <= 30; height += 2) {
        for (const shape of ['T', 'L', 'ring']) {
          const rows = emptyBoard(width, height, shape);
          const columns = rows[0].map((_, column) => rows.map((row) => row[column]));
          const counts = [...rows, ...columns].map((line) => line.filter((c) => c === '.').length);
          expect(counts.every((count) => count > 0 && count % 2 === 0)).to.equal(true);
          expect(rows.flat()).to.include('#');
        }
      }
    }
  });
});
