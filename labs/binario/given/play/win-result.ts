import type { Board, Progress } from '../../contract.ts';
import { codeOf } from '../formats/puzzle-code.ts';
import type { Profile } from '../save/profile.ts';
import type { GuardedSolution } from '../solution/guarded-solution.ts';
import type { PuzzleInfo } from './puzzle-info.ts';

/** All that a win's card shows. It is plain data, so the browser's history can keep it. */
export interface WinResult {
  readonly info: PuzzleInfo;
  readonly board: Board;
  readonly ms: number;
  /** The best time until now, if the puzzle had been won before. */
  readonly earlierMs: number | undefined;
  readonly gemsGained: number;
  readonly experienceBefore: number;
  readonly experienceAfter: number;
}

/** The card of a win that is recorded already, and so brings nothing more. */
export function pastWin(
  info: PuzzleInfo,
  board: Board,
  { bestMs, experience }: Progress,
): WinResult {
  const ms = bestMs[codeOf(info.puzzle)] ?? 0;
  return {
    info,
    board,
    ms,
    earlierMs: ms,
    gemsGained: 0,
    experienceBefore: experience,
    experienceAfter: experience,
  };
}

/** Records a win, and puts its bookmark away. */
export function claimWin(
  info: PuzzleInfo,
  board: Board,
  ms: number,
  profile: Profile,
  solution: GuardedSolution,
): WinResult {
  const code = codeOf(info.puzzle);
  const win = {
    id: code,
    width: board[0]?.length ?? 0,
    height: board.length,
    difficulty: info.difficulty,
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
  return {
    info,
    board,
    ms,
    earlierMs: before.bestMs[code],
    gemsGained: profile.progress.gems - before.gems,
    experienceBefore: before.experience,
    experienceAfter: profile.progress.experience,
  };
}
