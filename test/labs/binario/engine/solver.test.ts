import { expect } from 'chai';
import { Random } from '#framework';
import {
  BOARD_SHAPES,
  DIFFICULTIES,
  emptyBoard,
  TECHNIQUES,
} from '../../../../labs/binario/contract.ts';
import { boardToDigits } from '../../../../labs/binario/given/formats/board-text.ts';
import { puzzleFromId } from '../../../../labs/binario/given/formats/unruly-id.ts';
import { describeStep } from '../../../../labs/binario/given/formats/reason.ts';
import { isSolved, nextStep, solve } from '../../../../labs/binario/src/index.ts';
import { Budget } from '../../../../labs/binario/src/solver/budget.ts';
import { Search } from '../../../../labs/binario/src/solver/search.ts';
import { Solver } from '../../../../labs/binario/src/solver/solver.ts';
import { Worksheet } from '../../../../labs/binario/src/solver/worksheet.ts';
import { runs } from '../../../support/release.ts';
import { difficultyOf, solutionsOf } from './brute-force.ts';
import { generated, puzzle, request, RULE_SETS, unrulyPuzzles } from './puzzles.ts';

/** These rows, with blank ones below them to make a square. */
function topRows(art, ...variants) {
  const { board } = puzzle(art);
  const side = board[0].length;
  return { board: [...board, ...emptyBoard(side, side - board.length)], variants };
}

describe("Binario's steps", () => {
  const EXAMPLES: [string, object, number, string][] = [
    ['pair', topRows('XX....'), 2, 'Row 1, column 3 is O: it is next to two X in its row'],
    ['pair', topRows('O......O', 'wrapped'), 2, 'Row 1, column 2 is X: it is next to two O'],
    ['gap', topRows('.O.O..'), 2, 'Row 1, column 3 is X: it lies between two O in its row'],
    ['count', topRows('X..X'), 2, 'Row 1, column 2 is O: row 1 already has all of its X'],
    ['diagonal', topRows('X... .X.. .... ...X', 'diagonals'), 3, 'Row 3, column 3 is O: an X here'],
    [
      'twin',
      topRows('XOOXOX ...... ...... ...... ...... X..X..', 'unique'),
      8,
      'be a copy of row 1',
    ],
    ['last-mark', topRows('X....X'), 2, 'row 1 has one X left, and needs it in column 3, 4 or 5'],
    [
      'completions',
      topRows('X...X....X'),
      3,
      "Row 1, column 6 is O: with an X here, row 1 can't be finished",
    ],
  ];

  for (const [technique, example, cellCount, words] of EXAMPLES) {
    it(`explain: ${words}`, () => {
      const step = nextStep(example);
      expect(step.technique).to.equal(technique);
      expect(step.because).to.have.lengthOf(cellCount);
      expect(describeStep(step, example)).to.include(words);
    });
  }

  it('never need more than a short line allows, which is why small boards lack levels', () => {
    const levelsOn = (length, ...variants) => {
      const rows = Array.from({ length: 3 ** length }, (_, number) =>
        number
          .toString(3)
          .padStart(length, '0')
          .replace(/./g, (digit) => '.XO'[digit]),
      );
      const steps = rows.map((row) => nextStep(topRows(row, ...variants)));
      return DIFFICULTIES.filter((level) =>
        steps.some((step) => TECHNIQUES[step?.technique] === level),
      );
    };
    expect(levelsOn(4)).to.deep.equal(['easy']);
    expect(levelsOn(6)).to.deep.equal(['easy', 'normal']);
    expect(levelsOn(8)).to.deep.equal(['easy', 'normal', 'hard']);
    expect(levelsOn(6, 'wrapped')).to.deep.equal(['easy']);
    expect(levelsOn(8, 'wrapped')).to.deep.equal(['easy', 'normal']);
  });

  it('end when no technique applies, or the board is full', () => {
    expect(nextStep(topRows('X.....'))).to.equal(null);
    expect(nextStep(puzzle('XOXO OXOX XOXO OXOX'))).to.equal(null);
  });

  it('give no reason from a line that has too many of a mark', () => {
    expect(nextStep(topRows('XXOXXO.X'))).to.equal(null);
  });
});

describe("Binario's solver", () => {
  it("solves and grades Unruly's 300 puzzles", () => {
    const puzzles = unrulyPuzzles();
    expect(puzzles).to.have.lengthOf(300);
    for (const { id, solution, difficulty } of puzzles) {
      const verdict = solve(puzzleFromId(id));
      expect(verdict, id).to.include({ solutions: 1, difficulty });
      expect(boardToDigits(verdict.solution), id).to.equal(solution);
    }
  });

  it('tells none, one and several apart as the brute-force checker does, also when stuck', () => {
    const random = new Random(2);
    const seenWhenStuck = new Set();
    for (let seed = 0; seed < runs(80, 250); seed++) {
      const kind = { shape: random.pick(BOARD_SHAPES), variants: random.pick(RULE_SETS), seed };
      const sample = generated(request(8, kind));
      for (let changes = random.integer(1, 2); changes > 0; changes--) {
        const row = random.pick(sample.board.filter((cells) => /[XO]/.test(cells.join(''))));
        const column = row.findIndex((cell) => 'XO'.includes(cell));
        row[column] = random.pick(['.', row[column] === 'X' ? 'O' : 'X']);
      }

      const verdict = solve(sample);
      expect(verdict.solutions, JSON.stringify(sample)).to.equal(solutionsOf(sample).length);
      if (verdict.solutions === 1) expect(verdict.difficulty).to.equal(difficultyOf(sample));
      if (verdict.solution) expectToFinish(sample, verdict.solution);

      const sheet = new Worksheet(sample);
      const isStuck = new Solver(sheet, 'hard', new Budget(Infinity)).deduce() && !sheet.isFull;
      if (isStuck) seenWhenStuck.add(verdict.solutions);
    }
    expect([...seenWhenStuck]).to.have.members([0, 1, 2]);
  });

  it('finds that an empty board of the largest size has several solutions', () => {
    const empty = { board: emptyBoard(30, 30), variants: ['wrapped', 'diagonals', 'unique'] };
    const verdict = solve(empty);
    expect(verdict.solutions).to.equal(2);
    expectToFinish(empty, verdict.solution);
  });

  it('finds no solution when the clues break a rule, or unique lines run out', () => {
    expect(solve(topRows('XXX...'))).to.deep.equal({ solutions: 0 });
    expect(solve(puzzle('XOXO OXOX XOXO OXOX', 'unique'))).to.deep.equal({ solutions: 0 });
    expect(solve({ board: emptyBoard(6, 16), variants: ['unique'] })).to.deep.equal({
      solutions: 0,
    });
  });

  it('gives up a search, and claims nothing, when its budget is spent', () => {
    const sheet = new Worksheet({ board: emptyBoard(30, 30), variants: ['diagonals'] });
    const search = new Search(new Solver(sheet, 'normal', new Budget(1000)), new Random(1), 1);
    expect(search.run()).to.equal('gave-up');
    expect(sheet.moveCount).to.equal(0);
  });

  it('refuses a board that is too wide', () => {
    expect(() => solve({ board: emptyBoard(32, 4), variants: [] })).to.throw('at most 30');
  });

  it('leaves the puzzle as it was', () => {
    const made = generated(request(8));
    const before = structuredClone(made);
    solve(made);
    nextStep(made);
    expect(made).to.deep.equal(before);
  });
});

function expectToFinish({ board, variants }, solution) {
  expect(isSolved({ board: solution, variants })).to.equal(true);
  expect(solution.flat().join('')).to.match(new RegExp(`^${board.flat().join('')}$`));
}
