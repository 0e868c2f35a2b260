import type {
  Campaign,
  Offer,
  Progress,
  Rank,
  Receipt,
  Shortfall,
  Summary,
  Win,
} from '../contract.ts';
import { unwritten } from './unwritten.ts';

/** Milestone 1. */
export function nextPuzzle(_progress: Progress, _campaign: Campaign, _id: string): string | null {
  return unwritten('nextPuzzle');
}

/** Milestones 2 to 4. Return new progress, as in `{ ...progress, gems: 12 }`. */
export function recordWin(_progress: Progress, _win: Win): Progress {
  return unwritten('recordWin');
}

/** Milestone 2. */
export function rankOf(_experience: number): Rank {
  return unwritten('rankOf');
}

/** Milestones 2 and 6. */
export function summarise(_progress: Progress, _campaign: Campaign): Summary {
  return unwritten('summarise');
}

/** Milestone 3. */
export function openPuzzles(_progress: Progress, _campaign: Campaign): string[] {
  return unwritten('openPuzzles');
}

/** Milestone 5. */
export function unlock(_progress: Progress, _offer: Offer): Progress {
  return unwritten('unlock');
}

/** Milestone 6. */
export function shortfall(_progress: Progress, _offer: Offer): Shortfall {
  return unwritten('shortfall');
}

/** Milestone 6. */
export function payForHint(_progress: Progress): Progress {
  return unwritten('payForHint');
}

/** Milestone 6. */
export function redeem(_progress: Progress, _receipt: Receipt): Progress {
  return unwritten('redeem');
}
