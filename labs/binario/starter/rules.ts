import type { Breach, Puzzle } from '../contract.ts';
import { unwritten } from './unwritten.ts';

/** Milestone 1. Begin with a subclass of BaseIterator that walks one line of a board. */
export function findBreaches(_puzzle: Puzzle): Breach[] {
  return unwritten('findBreaches');
}

/** Milestone 1. */
export function isSolved(_puzzle: Puzzle): boolean {
  return unwritten('isSolved');
}
