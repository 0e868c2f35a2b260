import type { Progress } from '../../contract.ts';
import { codeOf } from '../formats/puzzle-code.ts';
import type { Profile } from '../save/profile.ts';
import type { GuardedSolution } from '../solution/guarded-solution.ts';
import type { PuzzleInfo } from './puzzle-info.ts';

/** What a win changed. */
export interface WinResult {
  readonly code: string;
  readonly ms: number;
  readonly before: Progress;
  readonly after: Progress;
}

/** Records a win, and puts its bookmark away. */
export function claimWin(
  { puzzle, difficulty }: PuzzleInfo,
  ms: number,
  profile: Profile,
  solution: GuardedSolution,
): WinResult {
  const code = codeOf(puzzle);
  const win = {
    id: code,
    width: puzzle.board[0]?.length ?? 0,
    height: puzzle.board.length,
    difficulty,
    ms,
  };
  profile.reload();
  const before = profile.progress;
  profile.update(({ progress, bookmarks }) => {
    const after = solution.recordWin(progress, win);
    // If the student's code didn't record the win, the moves are all that there is to show for it.
    if (after.bestMs[code] === undefined) return {};
    return { progress: after, bookmarks: bookmarks.filter((each) => each.code !== code) };
  });
  return { code, ms, before, after: profile.progress };
}
