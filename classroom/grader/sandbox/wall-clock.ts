import { host } from '#host';
import { SolutionError } from './solution-error.ts';

const SECONDS = {
  /** For a test. Most take a hundredth of one. */
  test: 15,
  /** For a test of a submission that has been stuck before. */
  afterStuck: 2,
  /** For all the tests in which a submission was stuck. */
  allStuck: 25,
  /** For all of a submission's tests. */
  all: 900,
};
/** A test that is getting on gets this many times as long at its next try. */
const MORE_TIME = 4;
/** Plain code runs six to twenty times as fast, which leaves room for a busy machine. */
export const MIN_STEPS_PER_SECOND = 1_000_000;

const STUCK =
  'It was stopped for spending far too long inside built-in functions, such as sort() or indexOf().';
const SLOW = `It is too slow to be graded by machine. Its tests took ${SECONDS.all / 60} minutes.`;

/** The work was getting on when its time ran out. It has more at another try. */
export class NeedsMoreTime extends SolutionError {
  constructor() {
    super('slow', 'It is too slow to be graded by machine.');
  }
}

/** What the solution has done so far in a test. */
export interface Effort {
  readonly steps: number;
  readonly seconds: number;
}

/**
 * Bounds the time of one submission. Steps don't count what happens inside a built-in, such as
 * sorting a huge list again and again, and only a timeout from outside can stop that.
 */
export class WallClock {
  private allowed = SECONDS.test;
  private spent = 0;
  private spentStuck = 0;

  run<Result>(work: () => Result, effort: () => Effort): Result {
    if (this.spentStuck >= SECONDS.allStuck) {
      throw new SolutionError('stuck', 'This test was not run, since earlier ones got stuck.');
    }
    const limit = Math.min(this.allowed, SECONDS.all - this.spent);
    if (limit <= 0) throw new SolutionError('slow', SLOW);
    const start = performance.now();
    let result: Result | undefined;
    try {
      if (host.endsWithin(limit, () => void (result = work()))) return result as Result;
    } finally {
      this.spent += (performance.now() - start) / 1000;
    }
    const { steps, seconds } = effort();
    // A rubric's own endless loop leaves the solution next to none of the time.
    if (steps >= MIN_STEPS_PER_SECOND * Math.max(seconds, limit / 10)) {
      this.allowed *= MORE_TIME;
      throw new NeedsMoreTime();
    }
    this.spentStuck += limit;
    this.allowed = SECONDS.afterStuck;
    throw new SolutionError('stuck', STUCK);
  }
}
