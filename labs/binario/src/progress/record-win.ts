import type { Difficulty, Progress, Win } from '../../contract.ts';

const CELLS_PER_EXPERIENCE = 4;
const CELLS_PER_GEM = 20;
const BONUS_GEMS: Record<Difficulty, number> = { easy: 1, normal: 3, hard: 5 };
const MIN_GEMS = 2;
const MAX_GEMS = 15;

/** A puzzle pays only the first time. After that, there is only its best time to beat. */
export function recordWin(progress: Progress, win: Win): Progress {
  const earlierMs = progress.bestMs[win.id];
  const bestMs = { ...progress.bestMs, [win.id]: Math.min(win.ms, earlierMs ?? Infinity) };
  if (earlierMs !== undefined) return { ...progress, bestMs };
  return {
    ...progress,
    bestMs,
    experience: progress.experience + experienceFor(win),
    gems: progress.gems + gemsFor(win),
  };
}

function experienceFor({ width, height }: Win): number {
  return (width * height) / CELLS_PER_EXPERIENCE;
}

function gemsFor({ width, height, difficulty }: Win): number {
  const gems = Math.floor((width * height) / CELLS_PER_GEM) + BONUS_GEMS[difficulty];
  return Math.min(MAX_GEMS, Math.max(MIN_GEMS, gems));
}
