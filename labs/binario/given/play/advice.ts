import type { Board, Hint } from '../../contract.ts';
import { describeStep, describeTrial, placeOf } from '../formats/reason.ts';
import { cellAt, type Spotlight } from './playable.ts';

/** A hint as the player meets it. */
export interface Advice extends Spotlight {
  readonly words: string;
  isFollowedOn(board: Board): boolean;
  /** Are the marks that it rests on still there? */
  standsOn(board: Board): boolean;
}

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
  const because = step?.because ?? [];
  return {
    target: position,
    because,
    run: step?.run,
    words: step ? describeStep(step) : describeTrial(position, mark),
    isFollowedOn: (later) => cellAt(later, position) === mark,
    standsOn: (later) => because.every((at) => cellAt(later, at) === cellAt(board, at)),
  };
}
