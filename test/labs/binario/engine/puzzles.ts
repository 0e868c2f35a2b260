import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { TECHNIQUES } from '../../../../labs/binario/contract.ts';
import { generate, isSolved, nextStep, solve } from '../../../../labs/binario/src/index.ts';
import { ROOT } from '../../../support/arcade.ts';
import { difficultyOf, follows, solutionsOf } from './brute-force.ts';

export const FIXTURES = join(ROOT, 'test/fixtures/binario');

export const RULE_SETS = [[], ['wrapped']]
  .flatMap((rules) => [rules, [...rules, 'diagonals']])
  .flatMap((rules) => [rules, [...rules, 'unique']]);

/** Rows are parted by spaces or line ends. */
export function puzzle(art, ...variants) {
  return { board: art.match(/\S+/g).map((row) => row.split('')), variants };
}

export function request(side, more = {}) {
  const usual = { shape: 'full', variants: [], difficulty: 'normal', seed: 1 };
  return { width: side, height: side, ...usual, ...more };
}

export function generated(wanted) {
  const result = generate(wanted);
  expect(result.refusal, `seed ${wanted.seed}`).to.equal(undefined);
  return result.puzzle;
}

export function unrulyPuzzles() {
  const lines = readFileSync(join(FIXTURES, 'unruly-puzzles.tsv'), 'utf8').trim().split('\n');
  return lines.slice(1).map((line) => {
    const [id, grade, solution] = line.split('\t');
    return { id, solution, difficulty: grade === 'trivial' ? 'easy' : grade };
  });
}

/** Holds a generated puzzle, its verdict and each of its steps to the brute-force checker. */
export function expectSound(made, difficulty) {
  const solutions = solutionsOf(made);
  expect(solutions).to.have.lengthOf(1);
  expect(difficultyOf(made)).to.equal(difficulty);
  expect(solve(made)).to.deep.equal({ solutions: 1, solution: solutions[0], difficulty });

  const game = structuredClone(made);
  const levels = new Set();
  for (let step = nextStep(game); step; step = nextStep(game)) {
    const { row, column } = step.position;
    const level = TECHNIQUES[step.technique];
    expect(game.board[row][column]).to.equal('.');
    expect(step.because.map((cell) => game.board[cell.row][cell.column]).join('')).to.match(
      /^[XO]+$/,
    );
    expect(follows(step, level, game), JSON.stringify(step)).to.equal(true);
    game.board[row][column] = step.mark;
    levels.add(level);
  }
  expect(isSolved(game)).to.equal(true);
  expect(['hard', 'normal', 'easy'].find((level) => levels.has(level))).to.equal(difficulty);
}
