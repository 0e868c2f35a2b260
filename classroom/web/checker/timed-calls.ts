// Nothing inside a worker can stop a call, so the page is told of each and ends the whole worker.
// The job is then done again in a new one, where that call is known to be stuck.
import { MIN_STEPS_PER_SECOND } from '../../grader/sandbox/wall-clock.ts';
import type { FromWorker, Timed } from './messages.ts';

class TimedCalls {
  private job?: { readonly order: number; readonly stuck: readonly number[]; calls: number };
  private running?: Timed;
  private steps = 0;

  /** Call it when a job's turn has come. */
  begin(order: number, stuck: readonly number[] = []): void {
    this.job = { order, stuck, calls: 0 };
  }

  /** Does work in the middle of a job that another try of that job won't have. */
  async aside(work: () => Promise<void>): Promise<void> {
    const { job } = this;
    this.job = undefined;
    await work().finally(() => (this.job = job));
  }

  endsWithin(seconds: number, work: () => void): boolean {
    const { job } = this;
    const call = job && job.calls++;
    if (job?.stuck.some((each) => each === call)) return false;
    this.steps = 0;
    this.tell({ seconds, order: job?.order, call });
    try {
      work();
      return true;
    } finally {
      this.tell(undefined);
    }
  }

  /** A call that is getting on earns more time. Its budget of steps ends it. */
  onSteps(steps: number): void {
    const earned = (this.steps += steps) / MIN_STEPS_PER_SECOND;
    if (this.running && earned > this.running.seconds) {
      this.tell({ ...this.running, seconds: 2 * earned });
    }
  }

  private tell(timed: Timed | undefined): void {
    this.running = timed;
    postMessage({ timed } satisfies FromWorker);
  }
}

export const timedCalls = new TimedCalls();
