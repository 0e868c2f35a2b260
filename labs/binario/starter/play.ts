import type { Attempt, Board, Hint, Puzzle, PuzzleRequest } from '../contract.ts';
import { unwritten } from './unwritten.ts';

/** Milestone 1, and the place to begin: write a class that implements Attempt, and return one. */
export function startAttempt(_puzzle: Puzzle): Attempt {
  return unwritten('startAttempt');
}

/** Milestone 3. */
export function dailyRequests(_date: string): PuzzleRequest[] {
  return unwritten('dailyRequests');
}

/** Milestone 6. */
export function hintFor(_puzzle: Puzzle, _solution: Board): Hint | null {
  return unwritten('hintFor');
}
