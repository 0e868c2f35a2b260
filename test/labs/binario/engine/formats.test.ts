import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import fc from 'fast-check';
import { BOARD_SHAPES, emptyBoard } from '../../../../labs/binario/contract.ts';
import { boardToText } from '../../../../labs/binario/given/formats/board-text.ts';
import { codeOf } from '../../../../labs/binario/given/formats/puzzle-code.ts';
import { puzzleFromId, puzzleToId } from '../../../../labs/binario/given/formats/unruly-id.ts';
import { readPuzzles } from '../../../../labs/binario/given/formats/read-puzzles.ts';
import { FIXTURES, generated, puzzle, request, RULE_SETS, unrulyPuzzles } from './puzzles.ts';

const ROWS = '..OO.O.O ........ ......X. ...X.... OO...... .XX..... ...O...O ..O..XX.'.split(' ');
const SAMPLE = puzzle(ROWS.join(' '));
const GRID = ROWS.join('\n');

const puzzlesIn = (text) => readPuzzles(text).map((reading) => reading.puzzle ?? reading.problem);
/** The sample with these symbols for a blank, O and X. */
const spelt = ([blank, o, x], between = '') =>
  SAMPLE.board.map((row) => row.map((cell) => ({ '.': blank, O: o, X: x })[cell]).join(between));
const CSV = spelt(['', '0', '1'], ',');
const NO_CELLS = ',,,,,,,';

describe("Binario's file reader", () => {
  it('reads one puzzle from all ten forms', () => {
    const folder = join(FIXTURES, 'formats');
    const read = readdirSync(folder).map((name) =>
      puzzlesIn(readFileSync(join(folder, name), 'utf8')),
    );
    expect(read).to.deep.equal(Array.from({ length: 10 }, () => [SAMPLE]));
  });

  const SAME = {
    'old Mac line ends': ROWS.join('\r'),
    'a double-spaced paste': ROWS.join('\n\n'),
    'indents and trailing spaces': ROWS.map((row) => `\t${row} \u00a0`).join('\n'),
    'dots that a word processor joined': GRID.replaceAll('...', '…'),
    "Windows PowerShell's UTF-16": Buffer.from(`\ufeff${ROWS.join('\r\n')}`, 'utf16le').toString(),
    'titles with symbols in them': `No. 1\n=====\n# from 2026-12-31\n8x8\n${GRID}\nGood luck!`,
    'a title as wide as the grid': `Puzzle 10\n${GRID}`,
    '0 for a blank beside 1 and 2': spelt(['0', '1', '2']).join('\n'),
    'a zero typed for O': spelt(['.', '0', 'X']).join('\n'),
    'cells copied from a spreadsheet': spelt(['', 'O', 'X'], '\t').join('\n'),
    'quoted cells': spelt(['""', '"0"', '"1"'], ',').join('\n'),
    'decimal points': spelt(['', '0.0', '1.0'], ',').join('\n'),
    'a spreadsheet with a title and margins': ['Monday,,,,,,,', NO_CELLS, ...CSV, NO_CELLS].join(
      '\n',
    ),
    'a comma after each row': CSV.map((row) => `${row},`).join('\n'),
    'a ruled table': spelt([' ', 'O', 'X'], ' | ')
      .map((row) => `| ${row} |`)
      .join('\n+---+---+\n'),
    "the game's code": codeOf(SAMPLE),
    'a shared link': `http://localhost:1234/binario/#/play/${codeOf(SAMPLE)}`,
    'a link in its message': `I solved this 8 × 8 Binario puzzle in 1:10. Can you?\n(/#/play/${codeOf(SAMPLE)}).`,
    'a title that looks like a code': `8x8-easy\n${GRID}`,
    "an id with Unruly's difficulty": '8x8dn:cabbOEeaHAidcCAb',
  };
  for (const [form, text] of Object.entries(SAME)) {
    it(`reads ${form}`, () => expect(puzzlesIn(text)).to.deep.equal([SAMPLE]));
  }

  it("reads a sheet's link with its rules and holes, and says when one is cut off", () => {
    const ring = { board: emptyBoard(6, 6, 'ring'), variants: ['wrapped', 'diagonals', 'unique'] };
    const link = `/binario/#/sheet/${codeOf(ring)}+${codeOf(SAMPLE)}`;
    expect(puzzlesIn(link)).to.deep.equal([ring, SAMPLE]);
    expect(puzzlesIn(link.slice(0, -3))[1]).to.include('cut off');
  });

  it('reads several puzzles in any mix of forms', () => {
    const line = ROWS.join('');
    const text = `${GRID}\n\n${line}\n${line}\n${puzzleToId(SAMPLE)}\nGrid 5\n${GRID}\nGrid 6\n${GRID}`;
    expect(puzzlesIn(text)).to.deep.equal(Array(6).fill(SAMPLE));
    expect(readPuzzles(text).map((reading) => reading.line)).to.deep.equal([1, 10, 11, 12, 14, 23]);
  });

  it("says so when it takes a spreadsheet's empty row for a gap, unless a size settles it", () => {
    const readings = readPuzzles([...CSV, NO_CELLS, ...CSV].join('\n'));
    expect(readings.map((reading) => reading.puzzle)).to.deep.equal([SAMPLE, SAMPLE]);
    expect(readings[1].note).to.include('Line 10').and.include('left out');
    const [tall] = readPuzzles(['8x10', ...CSV, NO_CELLS, NO_CELLS].join('\n'));
    expect(tall.puzzle.board).to.have.lengthOf(10);
  });

  it('tells a 4 x 4 on one line from a row of 16', () => {
    expect(puzzlesIn('X..O............')).to.deep.equal([puzzle('X..O .... .... ....')]);
    const wide = generated(request(16));
    expect(puzzlesIn(boardToText(wide.board))).to.deep.equal([wide]);
  });

  const PROBLEMS = [
    [ROWS.with(2, '.....X.').join('\n'), 'Line 3: this row has 7 cells, and the others have 8.'],
    [ROWS.with(0, '..OO.O.').join('\n'), 'Line 1: this row has 7 cells'],
    [ROWS.with(4, 'OO.').join('\n'), 'Line 5: this row has 3 cells'],
    [ROWS.with(0, '..OQ.O.O').join('\n'), 'Line 1: cell 4 has the unknown symbol "Q".'],
    [ROWS.with(7, '..O..XY.').join('\n'), 'Line 8: cell 7 has the unknown symbol "Y".'],
    [ROWS.with(4, 'nonsense').join('\n'), 'Line 5: cell 1 has the unknown symbol "n".'],
    [
      spelt(['.', '0', '1']).with(1, '2.......').join('\n'),
      'Line 2: cell 1 has the unknown symbol "2"',
    ],
    [ROWS.join('').replace('X', '7'), 'Line 1: cell 23 has the unknown symbol "7".'],
    [ROWS.slice(1).join('\n'), 'the board is 8 x 7, but each side must be even'],
    [boardToText(emptyBoard(32, 32)), 'a side can be at most 30'],
    ['.'.repeat(32 * 32), 'a side can be at most 30'],
    [`10\n${GRID}`, 'the board is 8 x 8, but the line above says 10 x 10'],
    [ROWS.with(1, '#.......').join('\n'), 'the holes leave row 2 an odd number of cells'],
    ['8x8:cabbOEeaHAidcCA', 'does not hold the 64 cells'],
    ['8x8:cabbOEe!HAidcCAb', 'unknown symbol "!"'],
    ['99999x99999:a', 'a side can be at most 30'],
    ['Dear diary', 'No puzzle was found'],
    ['', 'No puzzle was found'],
  ];
  for (const [text, words] of PROBLEMS) {
    it(`reports: ${words}`, () => {
      const readings = readPuzzles(text);
      expect(readings).to.have.lengthOf(1);
      expect(readings[0].problem).to.include(words);
    });
  }

  it('reads on after a bad puzzle', () => {
    const line = ROWS.join('');
    const read = puzzlesIn([line, line.slice(1), line, '', GRID.slice(1), '', GRID].join('\n'));
    expect(read.map((each) => typeof each === 'string')).to.deep.equal([
      false,
      true,
      false,
      true,
      false,
    ]);
  });

  it('never throws', () => {
    const unit = fc.constantFrom(
      ...'XO.012#,;|" \t\n\n'.split(''),
      '4x4:',
      '....\n',
      ',,,\n',
      '_4',
    );
    const texts = fc.string({ unit, maxLength: 80, size: 'max' });
    fc.assert(
      fc.property(texts, (text) => readPuzzles(text).length > 0),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe("Binario's ids", () => {
  it("are Unruly's own, for puzzles that it can play", () => {
    for (const { id } of unrulyPuzzles()) expect(puzzleToId(puzzleFromId(id))).to.equal(id);
    expect(puzzleToId({ board: emptyBoard(6, 10), variants: [] })).to.equal('6x10:zzk');
  });

  it('keep any shape and rules, in letters that are safe in a link', () => {
    for (const shape of BOARD_SHAPES) {
      for (const variants of RULE_SETS) {
        const made = generated(request(12, { height: 10, shape, variants }));
        expect(puzzleToId(made)).to.match(/^[\w:-]+$/);
        expect(puzzlesIn(puzzleToId(made))).to.deep.equal([made]);
        expect(puzzlesIn(boardToText(made.board))).to.deep.equal([{ ...made, variants: [] }]);
      }
    }
  });
});
