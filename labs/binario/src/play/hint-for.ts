import { BLANK, HOLE, type Board, type Hint, type Puzzle } from '../../contract.ts';
import { nextStep } from '../solver/next-step.ts';

/** A mistake comes first, since a step that rests on one may be wrong too. */
export function hintFor(puzzle: Puzzle, solution: Board): Hint | null {
  let reveal: Hint | null = null;
  for (const [row, marks] of solution.entries()) {
    for (const [column, mark] of marks.entries()) {
      const cell = puzzle.board[row]?.[column];
      if (mark === cell || mark === BLANK || mark === HOLE) continue;
      if (cell !== BLANK) return { kind: 'mistake', position: { row, column } };
      reveal ??= { kind: 'reveal', position: { row, column }, mark };
    }
  }
  const step = nextStep(puzzle);
  return step ? { kind: 'step', step } : reveal;
}
