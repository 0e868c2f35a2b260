import type { Hint, Puzzle } from '../../contract.ts';
import { describeStep, describeTrial, placeOf } from '../formats/reason.ts';
import { cellAt, type Spotlight } from './playable.ts';

/** A hint as the player meets it. */
export interface Advice extends Spotlight {
  readonly words: string;
}

export function adviceFor(hint: Hint, puzzle: Puzzle): Advice {
  if (hint.kind === 'step') {
    const { position, because, run } = hint.step;
    const words = describeStep(hint.step, puzzle);
    return { target: position, because, run, words, isNumbered: true };
  }
  const { position } = hint;
  const words =
    hint.kind === 'mistake'
      ? `The ${cellAt(puzzle.board, position)} in ${placeOf(position)} is a mistake. Mend that first.`
      : describeTrial(position, hint.mark);
  return { target: position, because: [], words, isNumbered: true };
}
