import { refusalIn } from '../../../framework/machinery/p5/refusals.ts';

export type Cause =
  'exception' | 'steps' | 'slow' | 'recursion' | 'memory' | 'limit' | 'stuck' | 'build';

/** Something went wrong in the student's code, and not in the grader or the rubric. */
export class SolutionError extends Error {
  override readonly name = 'SolutionError';

  constructor(
    readonly kind: Cause,
    readonly reason: string,
    /** Like `labs/noverlap/src/game.ts:12`. */
    readonly place?: string,
    /** The places that led there, innermost first. A loop may be in any of them. */
    readonly callers: readonly string[] = [],
  ) {
    super(place ? `${reason} (${place})` : reason);
  }
}

export const OUT_OF_MEMORY = 'It ran out of memory. Does a list or a string grow without end?';
export const TOO_DEEP = 'Calls were nested too deeply. Does a function call itself without end?';

/** Puts what the guest threw into words that say what to do. */
export function explain(
  message: string,
  [place, ...callers]: readonly string[] = [],
): SolutionError {
  if (/out of memory|string too long/.test(message)) {
    return new SolutionError('memory', OUT_OF_MEMORY, place, callers);
  }
  if (/stack overflow|Maximum call stack/.test(message)) {
    return new SolutionError('recursion', TOO_DEEP, place, callers);
  }
  if (/^TypeError: (circular reference|Converting circular structure)/.test(message)) {
    const reason =
      "An object that links back to itself can't be copied as JSON. Copy just the fields that are needed.";
    return new SolutionError('exception', reason, place);
  }
  const kind = message.startsWith('Limit: ') ? 'limit' : 'exception';
  return new SolutionError(kind, refusalIn(message) ?? `It threw ${message}`, place);
}
