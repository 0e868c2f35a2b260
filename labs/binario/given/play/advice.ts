import type { Position } from '#framework';
import { opposite, type Board, type Hint, type Step, type TechniqueName } from '../../contract.ts';
import { cellAt, type Spotlight } from './playable.ts';

/** A hint as the player meets it. */
export interface Advice extends Spotlight {
  readonly words: string;
  isFollowedOn(board: Board): boolean;
  /** Are the marks that it rests on still there? */
  standsOn(board: Board): boolean;
}

const REASONS: Record<TechniqueName, (step: Step, other: string) => string> = {
  pair: ({ direction }, other) =>
    `Two ${other} stand together in this ${direction}, and a third would make a run.`,
  gap: ({ direction }, other) =>
    `An ${other} between the two in this ${direction} would make a run of three.`,
  diagonal: (_, other) => `Another ${other} would make four in a run on this diagonal.`,
  count: ({ direction }, other) => `This ${direction} has all of its ${other} already.`,
  twin: ({ direction }, other) =>
    `With its last ${other} here, this ${direction} would copy the other lit one.`,
  'last-mark': ({ direction, mark }, other) =>
    `This ${direction} needs one more ${other}. It must go in a dashed cell, or those would be ${mark.repeat(3)}.`,
  completions: ({ direction }, other) =>
    `With an ${other} here, there is no way to finish this ${direction} within the rules.`,
};

export function adviceFor(hint: Hint, board: Board): Advice {
  if (hint.kind === 'mistake') {
    const wrong = cellAt(board, hint.position);
    return {
      target: hint.position,
      because: [],
      words: `The ${wrong} in ${placeOf(hint.position)} is a mistake. Mend that first.`,
      isFollowedOn: (later) => cellAt(later, hint.position) !== wrong,
      standsOn: () => true,
    };
  }
  const step = hint.kind === 'step' ? hint.step : undefined;
  const { position, mark } = hint.kind === 'step' ? hint.step : hint;
  const reason = step
    ? REASONS[step.technique](step, opposite(mark))
    : 'No single line settles anything here, but only one choice works out.';
  const because = step?.because ?? [];
  return {
    target: position,
    because,
    run: step?.run,
    words: `${reason} So ${placeOf(position)} is ${mark}.`,
    isFollowedOn: (later) => cellAt(later, position) === mark,
    standsOn: (later) => because.every((at) => cellAt(later, at) === cellAt(board, at)),
  };
}

export function placeOf({ row, column }: Position): string {
  return `row ${row + 1}, column ${column + 1}`;
}
