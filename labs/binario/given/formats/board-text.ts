import type { Board } from '../../contract.ts';

/** A line of X, O, . and # for each row. */
export function boardToText(board: Board): string {
  return board.map((row) => row.join('')).join('\n');
}

/** All the rows on one line, with 0 for O and 1 for X. */
export function boardToDigits(board: Board): string {
  return board.flat().join('').replaceAll('O', '0').replaceAll('X', '1');
}
