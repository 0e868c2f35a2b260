import type { Position } from '#framework';
import { BLANK, type Board, type Hint } from '../../contract.ts';
import { cellAt, isSamePlace } from './playable.ts';

export interface BoughtHint {
  readonly hint: Hint;
  /** What the cells that it speaks of held when it was bought. */
  readonly evidence: string;
}

export function boughtOn(board: Board, hint: Hint): BoughtHint {
  return { hint, evidence: evidenceFor(hint, board) };
}

/** A hint is open while it is not followed, and the cells that it speaks of are as they were. */
export function isOpen({ hint, evidence }: BoughtHint, board: Board): boolean {
  return evidenceFor(hint, board) === evidence && !isFollowed({ hint, evidence }, board);
}

export function isFollowed({ hint, evidence }: BoughtHint, board: Board): boolean {
  if (hint.kind === 'mistake') return evidenceFor(hint, board) !== evidence;
  const { position, mark } = hint.kind === 'step' ? hint.step : hint;
  return cellAt(board, position) === mark;
}

/**
 * What a player who asks for a hint gets for nothing, if anything. `next` is the solver's hint.
 * An open hint is shown again, and comes with one mistake pointed out. With more than one, a
 * player could leave it open and have every guess checked.
 */
export function freeHint(
  next: Hint,
  bought: readonly BoughtHint[],
  board: Board,
): Hint | undefined {
  const open = bought.findLast((each) => isOpen(each, board));
  if (!open) return bought.some(({ hint }) => givesSameMark(hint, next)) ? next : undefined;
  const isFirstMistake =
    next.kind === 'mistake' && open.hint.kind !== 'mistake' && open === bought.at(-1);
  return isFirstMistake ? next : open.hint;
}

function givesSameMark(a: Hint, b: Hint): boolean {
  return a.kind !== 'mistake' && b.kind !== 'mistake' && isSamePlace(targetOf(a), targetOf(b));
}

function targetOf(hint: Hint): Position {
  return hint.kind === 'step' ? hint.step.position : hint.position;
}

function evidenceFor(hint: Hint, board: Board): string {
  if (hint.kind === 'reveal') return '';
  if (hint.kind === 'mistake') return cellAt(board, hint.position) ?? '';
  const { position: target, because, run = [] } = hint.step;
  // A tap on the way to an O puts an X in the target, which changes nothing about the reason.
  return [...because, ...run]
    .map((cell) => (isSamePlace(cell, target) ? BLANK : cellAt(board, cell)))
    .join('');
}
