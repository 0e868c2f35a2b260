import { AssertionError, expect } from 'chai';
import { z } from '#rubric';
import {
  BLANK,
  describeRequest,
  emptyBoard,
  HOLE,
  MARKS,
  opposite,
  type Board,
  type Puzzle,
  type PuzzleRequest,
} from '../contract.ts';
import { BOARD, call, DIRECTION, PUZZLE } from './driver.ts';
import { cellAt, cellsOf, pictureOf, shown, withCell } from './picture.ts';
import { answers, isForced } from './referee.ts';

/** Enough for a solver that tries marks one by one and checks the whole board each time. */
export const SEARCH_STEPS = 300_000_000;

export const GENERATED = z.union([z.object({ puzzle: PUZZLE }), z.object({ refusal: z.string() })]);
const VERDICT = z.object({
  solutions: z.literal([0, 1, 2, 'unknown']),
  solution: z.nullish(BOARD),
});

/** The seeds are fixed, so that a generator that slips now and then gets one verdict on every run. */
export function request(changes: Partial<PuzzleRequest> = {}): PuzzleRequest {
  return {
    width: 6,
    height: 6,
    shape: 'full',
    variants: [],
    difficulty: 'easy',
    seed: 1,
    ...changes,
  };
}

export function expectSolutions(count: 0 | 1 | 2, puzzle: Puzzle): void {
  const { solutions, solution } = call('solve', VERDICT, puzzle);
  expect(solutions, `${shown(puzzle)}solve counts the solutions wrongly`).to.equal(count);
  if (count === 0 || answers(solution ?? [], puzzle)) return;
  throw new AssertionError(
    `${shown(puzzle)}this is no solution:\n${pictureOf(solution ?? [])}\nIt should keep the clues and the rules`,
  );
}

/** Asks for a puzzle, and checks all that needs no solving. */
export function generated(wanted: PuzzleRequest): Puzzle {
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
  return puzzle;
}

/**
 * Asks for a puzzle, and checks all but its difficulty. Where that takes a search, the student's own
 * `solve` does it, but is not taken at its word: only a board that the referee accepts is a solution.
 */
export function expectPuzzle(wanted: PuzzleRequest): Puzzle {
  const puzzle = generated(wanted);
  const subject = `${shown(puzzle)}which generate made with the seed ${wanted.seed},`;
  let board = withForcedMarks(puzzle);
  if (answers(board, puzzle)) return puzzle;
  const first = solutionOf({ ...puzzle, board });
  if (!first) throw new AssertionError(`${subject} there is no solution, or your solve finds none`);

  // Any other solution has a first cell in which it differs.
  for (const [cell, at] of cellsOf(first)) {
    if (cellAt(board, at) !== BLANK || (cell !== 'X' && cell !== 'O')) continue;
    const second = solutionOf({ ...puzzle, board: withCell(board, at, opposite(cell)) });
    if (second) {
      throw new AssertionError(
        `${subject} there should be one solution, but both of these are:\n${pictureOf(first)}\n\n${pictureOf(second)}`,
      );
    }
    board = withCell(board, at, cell);
  }
  return puzzle;
}

/** The board with each mark that a single line forces. It has just the same solutions. */
function withForcedMarks(puzzle: Puzzle): Board {
  let { board } = puzzle;
  for (const [cell, at] of cellsOf(puzzle.board)) {
    if (cell !== BLANK) continue;
    const mark = MARKS.find((each) =>
      DIRECTION.options.some((way) => isForced({ ...puzzle, board }, at, each, way)),
    );
    if (mark) board = withCell(board, at, mark);
  }
  return board === puzzle.board ? board : withForcedMarks({ ...puzzle, board });
}

function solutionOf(puzzle: Puzzle): Board | undefined {
  const { solution } = call('solve', z.pick(VERDICT, { solution: true }), puzzle);
  return solution && answers(solution, puzzle) ? solution : undefined;
}

function holesOf(board: Puzzle['board']): string {
  return pictureOf(board).replaceAll(/[XO]/g, BLANK);
}
