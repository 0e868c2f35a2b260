// A grade as pages and terminals show it: plain data, with replays in place of moves.
import type { Replay } from '../replay/replay.ts';
import type { Failure, Grade, LineResult } from './results.ts';

export interface ShownFailure extends Omit<Failure, 'moves'> {
  readonly replay?: Replay;
}

export interface ShownLine extends Omit<LineResult, 'failures'> {
  readonly failures: readonly ShownFailure[];
}

export interface ShownGrade extends Omit<Grade, 'lines'> {
  readonly lines: readonly ShownLine[];
}

export function shownFailure(failure: Failure, replay?: Replay): ShownFailure {
  const { moves: _, ...rest } = failure;
  return { ...rest, replay };
}

/** A line that is worth nothing can still fail, and a person may give a failed one its points. */
export function passed({ earned, points, failures }: ShownLine): boolean {
  return earned === points && (points > 0 || failures.length === 0);
}
