import { expect } from 'chai';
import fc from 'fast-check';
import {
  BOARD_SHAPES,
  describeRequest,
  DIFFICULTIES,
  emptyBoard,
} from '../../../../labs/binario/contract.ts';
import { generate, solve } from '../../../../labs/binario/src/index.ts';
import { PuzzleMaker } from '../../../../labs/binario/src/generator/puzzle-maker.ts';
import { Budget } from '../../../../labs/binario/src/solver/budget.ts';
import { runs } from '../../../support/release.ts';
import { difficultyOf } from './brute-force.ts';
import { expectSound, generated, request, RULE_SETS } from './puzzles.ts';

describe("Binario's generator", () => {
  it('makes sound puzzles over sizes, shapes, rules and difficulties', () => {
    const side = fc.constantFrom(8, 10, 12);
    const requests = fc.record({
      width: fc.constantFrom(10, 12),
      height: side,
      shape: fc.constantFrom(...BOARD_SHAPES),
      variants: fc.constantFrom(...RULE_SETS),
      difficulty: fc.constantFrom(...DIFFICULTIES),
      seed: fc.nat(2 ** 32 - 1),
    });
    const isSound = (wanted) => {
      const made = generate(wanted).puzzle;
      fc.pre(made !== undefined);
      expect(made.variants).to.deep.equal(wanted.variants);
      const outline = made.board.map((row) => row.map((cell) => (cell === '#' ? cell : '.')));
      expect(outline).to.deep.equal(emptyBoard(wanted.width, wanted.height, wanted.shape));
      expectSound(made, wanted.difficulty);
    };
    fc.assert(fc.property(requests, isSound), {
      seed: 1,
      numRuns: runs(15, 40),
      maxSkipsPerRun: 0.2,
      endOnFailure: true,
    });
  });

  it('makes sound puzzles on the smallest boards that have each difficulty', () => {
    for (const variants of RULE_SETS) {
      expectSound(generated(request(4, { variants, difficulty: 'easy' })), 'easy');
    }
    expectSound(generated(request(6)), 'normal');
    expectSound(generated(request(6, { variants: ['unique'], difficulty: 'hard' })), 'hard');
    expectSound(generated(request(8, { difficulty: 'hard' })), 'hard');
  });

  it('leaves no clue to spare', () => {
    const { board, variants } = generated(request(8));
    for (const row of board) {
      for (const [column, clue] of row.entries()) {
        if (clue === '.') continue;
        row[column] = '.';
        expect(difficultyOf({ board, variants })).to.be.oneOf(['hard', 'search']);
        row[column] = clue;
      }
    }
  });

  it('fills the largest board under every rule at once', () => {
    const made = generated(request(30, { variants: ['wrapped', 'diagonals', 'unique'] }));
    expect(solve(made)).to.include({ solutions: 1, difficulty: 'normal' });
  });

  it('gives one puzzle for a seed, whatever it made before', () => {
    for (const variants of RULE_SETS) {
      const wanted = (seed) => request(10, { variants, difficulty: 'hard', seed });
      const forwards = [1, 2, 3].map((seed) => generated(wanted(seed)));
      generated(request(6));
      const backwards = [3, 2, 1].map((seed) => generated(wanted(seed)));
      expect(backwards.toReversed()).to.deep.equal(forwards);
      expect(new Set(forwards.map(({ board }) => board.join())).size).to.equal(3);
    }
  });

  it('is not affected by what is written on a puzzle that it made', () => {
    const first = generated(request(8));
    const copy = structuredClone(first);
    for (const row of first.board) row.fill('X');
    expect(generated(request(8))).to.deep.equal(copy);
  });

  it('gives up when its budget is spent before the board is full', () => {
    const empty = { board: emptyBoard(30, 30), variants: ['diagonals'] };
    const maker = new PuzzleMaker(empty, 'easy', new Budget(10_000));
    expect(maker.make(1).reason).to.include('reached its limit');
  });

  const REFUSALS = [
    [request(7), 'each side must be even'],
    [request(32), 'at most 30'],
    [request(2), 'at least 4'],
    [request(NaN), 'each side must be even'],
    [
      request(4, { height: 8, variants: ['unique'] }),
      '8 different rows of 4 cells, and there are only 6',
    ],
    [request(6, { height: 8, variants: ['diagonals', 'unique'] }), 'no full board obeys'],
    [request(4), 'came out easier'],
    [request(6, { variants: ['wrapped'] }), 'came out easier'],
  ];
  for (const [wanted, reason] of REFUSALS) {
    it(`refuses a ${describeRequest(wanted)}`, () => {
      expect(generate(wanted).refusal).to.include(describeRequest(wanted)).and.include(reason);
    });
  }
});
