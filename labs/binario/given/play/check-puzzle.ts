import type { Puzzle } from '../../contract.ts';
import type { SolverClient } from '../solution/solver-client.ts';
import type { PuzzleInfo } from './puzzle-info.ts';

const PROBLEMS = {
  0: 'This puzzle has no solution under these rules.',
  2: 'This puzzle has more than one solution under these rules.',
  unknown: 'The solver could not tell whether this puzzle has just one solution.',
};

/** Checks a puzzle that came from outside. Gives its difficulty, or why it can't be played. */
export async function checkPuzzle(
  puzzle: Puzzle,
  solver: SolverClient,
): Promise<Pick<PuzzleInfo, 'difficulty'> | { problem: string }> {
  const verdict = await solver.solve(puzzle);
  if (verdict.solutions !== 1) return { problem: PROBLEMS[verdict.solutions] };
  if (verdict.solution.join() === puzzle.board.join()) {
    return { problem: 'This puzzle has no blank left to fill.' };
  }
  return { difficulty: verdict.difficulty === 'search' ? 'hard' : verdict.difficulty };
}
