import { AssertionError, expect } from 'chai';
import { seed, z } from '#rubric';
import {
  BLANK,
  describeRequest,
  emptyBoard,
  HOLE,
  type Puzzle,
  type PuzzleRequest,
} from '../contract.ts';
import { BOARD, call, PUZZLE } from './driver.ts';
import { mapCells, pictureOf, shown } from './picture.ts';
import { fillingsOf } from './referee.ts';

/** Enough for a solver that tries marks one by one and checks the whole board each time. */
export const SEARCH_STEPS = 300_000_000;

export const GENERATED = z.union([z.object({ puzzle: PUZZLE }), z.object({ refusal: z.string() })]);
const VERDICT = z.object({
  solutions: z.literal([0, 1, 2, 'unknown']),
  solution: z.optional(BOARD),
});

export function request(changes: Partial<PuzzleRequest> = {}): PuzzleRequest {
  return {
    width: 6,
    height: 6,
    shape: 'full',
    variants: [],
    difficulty: 'easy',
    seed: seed() >>> 0,
    ...changes,
  };
}

export function expectSolutions(count: 0 | 1 | 2, puzzle: Puzzle): void {
  const { solutions, solution = [] } = call('solve', VERDICT, puzzle);
  expect(solutions, `${shown(puzzle)}solve counts the solutions wrongly`).to.equal(count);
  if (count === 0) return;
  const filled = mapCells(puzzle.board, (clue, { row, column }) =>
    clue === BLANK ? (solution[row]?.[column] ?? BLANK) : clue,
  );
  const [legal = []] = fillingsOf({ ...puzzle, board: filled });
  const isRight =
    pictureOf(legal) === pictureOf(solution) && holesOf(legal) === holesOf(puzzle.board);
  expect(
    isRight,
    `${shown(puzzle)}this is no solution:\n${pictureOf(solution)}\nIt should keep the clues and the rules`,
  ).to.equal(true);
}

/** Asks for a puzzle, and checks all but its difficulty. */
export function expectPuzzle(wanted: PuzzleRequest): Puzzle {
  const made = call('generate', GENERATED, wanted);
  const subject = `The ${describeRequest(wanted)} with the seed ${wanted.seed}`;
  if ('refusal' in made) {
    throw new AssertionError(`${subject} was refused, though there are many such`);
  }
  const { puzzle } = made;
  const cells = puzzle.board.flat().filter((cell) => cell !== HOLE);
  expect(holesOf(puzzle.board), `${subject} has the wrong size or shape`).to.equal(
    pictureOf(emptyBoard(wanted.width, wanted.height, wanted.shape)),
  );
  expect(puzzle.variants.toSorted(), `${subject} has the wrong variants`).to.deep.equal(
    wanted.variants.toSorted(),
  );
  expect(
    cells.filter((cell) => cell === BLANK).length,
    `${subject} has too few blanks`,
  ).to.be.at.least(cells.length / 3);
  expect(
    fillingsOf(puzzle).length,
    `${shown(puzzle)}which generate made, there should be one solution`,
  ).to.equal(1);
  return puzzle;
}

function holesOf(board: Puzzle['board']): string {
  return pictureOf(board).replaceAll(/[XO]/g, BLANK);
}
