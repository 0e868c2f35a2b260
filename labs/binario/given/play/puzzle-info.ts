import type { Difficulty, Puzzle } from '../../contract.ts';

/** A puzzle, and where the player met it. */
export interface PuzzleInfo {
  readonly puzzle: Puzzle;
  readonly title: string;
  readonly difficulty: Difficulty;
  /** The address of the screen that it came from. */
  readonly parent: string;
}
