import type { Reached } from '../protocol.ts';

const reached: Reached = { played: {}, drawn: {} };

/** The search for holes puts `now[7] = 1` into a lab's reference, to learn what each test runs. */
export const probes = { now: reached.played, reached };

export function whileDrawing<Result>(draw: () => Result): Result {
  probes.now = reached.drawn;
  try {
    return draw();
  } finally {
    probes.now = reached.played;
  }
}
