import type { Puzzle, Step, Verdict } from '../contract.ts';
import { unwritten } from './unwritten.ts';

/** Milestone 3. Any difficulty will do in the verdict until milestone 6. */
export function solve(_puzzle: Puzzle): Verdict {
  return unwritten('solve');
}

/** Milestone 6. One good way: a class for each technique, in a list from easy to hard. */
export function nextStep(_puzzle: Puzzle): Step | null {
  return unwritten('nextStep');
}
