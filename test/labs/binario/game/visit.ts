import { TUTORIAL } from '../../../../labs/binario/given/play/lessons.ts';
import { PuzzleSession } from '../../../../labs/binario/given/play/puzzle-session.ts';
import { claimWin } from '../../../../labs/binario/given/play/win-result.ts';
import { Profile } from '../../../../labs/binario/given/save/profile.ts';
import { Faults } from '../../../../labs/binario/given/solution/faults.ts';
import { GuardedSolution } from '../../../../labs/binario/given/solution/guarded-solution.ts';
import * as reference from '../../../../labs/binario/src/index.ts';

export const at = (row, column) => ({ row, column });

/** One tab with a puzzle open. By default that is the tutorial's: OO.. X.X. .... ...X */
export function visit(store, code = reference, puzzle = TUTORIAL.puzzle) {
  const info = { puzzle, title: 'Test', difficulty: 'easy', parent: '#/' };
  const answer = reference.solve(puzzle).solution;
  const faults = new Faults(() => {});
  const solution = new GuardedSolution(code, faults);
  const profile = new Profile(store, () => {});
  const session = new PuzzleSession(info, profile, solution, () => {});
  const { playable } = session;
  return {
    answer,
    faults,
    solution,
    profile,
    session,
    playable,
    row: (row) => playable.board[row].join(''),
    fill: () =>
      answer.forEach((marks, row) =>
        marks.forEach((mark, column) => playable.enter(at(row, column), mark)),
      ),
    hint: () => session.buyHint(reference.hintFor(playable.puzzle, answer)),
    claim: () => claimWin(info, playable.board, session.ms, profile, solution),
  };
}
