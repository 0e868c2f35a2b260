import type { Position } from '#framework';
import { BLANK, MARKS, type Entry } from '../../contract.ts';
import type { PencilledAttempt } from './pencilled-attempt.ts';

/**
 * What a player did, as it is saved: 'undo', 'redo', or an entry with its row and column, as in
 * 'X2,0'. An entry in pencil begins with a question mark.
 */
export const MOVE = /^(?:undo|redo|(\?)?([XO.])(\d+),(\d+))$/;

export function entryMove({ row, column }: Position, entry: Entry): string {
  return `${entry}${row},${column}`;
}

export function pencilMove(position: Position, entry: Entry): string {
  return `?${entryMove(position, entry)}`;
}

/** Returns whether the move changed anything. */
export function makeMove(attempt: PencilledAttempt, move: string): boolean {
  if (move === 'undo' || move === 'redo') return attempt[move]();
  const [, inPencil, letter, row, column] = MOVE.exec(move) ?? [];
  const position = { row: Number(row), column: Number(column) };
  const entry = MARKS.find((mark) => mark === letter) ?? BLANK;
  return inPencil ? attempt.pencil(position, entry) : attempt.enter(position, entry);
}
