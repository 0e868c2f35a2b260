import type { Puzzle } from '../../contract.ts';
import type { Workshop } from '../solution/workshop.ts';
import type { Occasion } from './occasion.ts';

const OBJECTIONS = {
  0: 'This puzzle has no solution under these rules.',
  2: 'This puzzle has more than one solution under these rules.',
  unknown: 'The solver could not tell whether this puzzle has just one solution.',
};

/** Checks a puzzle that came from outside. Gives its difficulty, or why it can't be played. */
export async function admit(
  puzzle: Puzzle,
  workshop: Workshop,
): Promise<Pick<Occasion, 'difficulty'> | { objection: string }> {
  const verdict = await workshop.solve(puzzle);
  if (verdict.solutions !== 1) return { objection: OBJECTIONS[verdict.solutions] };
  if (verdict.solution.join() === puzzle.board.join()) {
    return { objection: 'This puzzle has no blank left to fill.' };
  }
  return { difficulty: verdict.difficulty === 'search' ? 'hard' : verdict.difficulty };
}
