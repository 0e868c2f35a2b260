import type { Generated, PuzzleRequest } from '../contract.ts';
import { unwritten } from './unwritten.ts';

/** Milestone 3. The contract has emptyBoard(), and the framework has a Random that takes a seed. */
export function generate(_request: PuzzleRequest): Generated {
  return unwritten('generate');
}
