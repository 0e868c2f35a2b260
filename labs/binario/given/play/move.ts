import type { Position } from '#framework';
import { BLANK, MARKS, type Attempt, type Entry } from '../../contract.ts';

/** What a player did, as it is saved: 'undo', 'redo', or an entry with its row and column. */
export const MOVE = /^(?:undo|redo|([XO.])(\d+),(\d+))$/;

export function entryMove({ row, column }: Position, entry: Entry): string {
  return `${entry}${row},${column}`;
}

/** Returns whether the move changed the board. */
export function makeMove(attempt: Attempt, move: string): boolean {
  if (move === 'undo' || move === 'redo') return attempt[move]();
  const [, letter, row, column] = MOVE.exec(move) ?? [];
  const entry = MARKS.find((mark) => mark === letter) ?? BLANK;
  return attempt.enter({ row: Number(row), column: Number(column) }, entry);
}
