import { DEFAULT_STEPS, TICK_STEPS } from './protocol.ts';
import { SolutionError } from './solution-error.ts';

/**
 * Counts the steps of one test, and tells a game that never ends from one that is only slow. No
 * clock plays a part, so the verdict is the same on every machine.
 */
export class Budget {
  used = 0;
  /** What the game's ticks have added. */
  private earned = 0;
  /** The steps since the present call or tick began. */
  private inOneGo = 0;

  /** `grace` lets one call run on past the budget, to see whether it ends after all. */
  constructor(
    private readonly steps = DEFAULT_STEPS,
    private readonly grace = 0,
  ) {}

  /** Counts steps, and says whether to stop. A change in `earned` shows that a new tick began. */
  spend(steps: number, earned: number): boolean {
    if (earned !== this.earned) {
      this.earned = earned;
      this.inOneGo = 0;
      if (this.isOverdrawn) return true;
    }
    this.used += steps;
    this.inOneGo += steps;
    return this.inOneGo > this.steps + this.grace;
  }

  /** Ends a call, and throws if it passed a limit. The places are where it was stopped, if it was. */
  settle(earned: () => number, [place, ...callers]: readonly string[] = []): void {
    const { inOneGo, steps } = this;
    this.inOneGo = 0;
    if (inOneGo > steps + this.grace) {
      // A test that switches a pattern off expects this, and goes on.
      this.used -= inOneGo;
      const reason = `One call was still running after ${steps / 1e6} million steps. Is there a loop that never ends?`;
      throw new SolutionError('steps', reason, place, callers);
    }
    if (this.isOverdrawn) this.earned = earned();
    if (this.isOverdrawn) {
      const reason = `It is too slow to be graded by machine. A test may use ${steps / 1e6} million steps, and ${TICK_STEPS / 1e6} million more for each tick.`;
      throw new SolutionError('slow', reason);
    }
  }

  private get isOverdrawn(): boolean {
    return this.used > this.steps + this.earned;
  }
}
