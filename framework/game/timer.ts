/** Sixty steps of 1000/60 ms add up to a hair under a second. That still counts as a second. */
const ROUNDING_MS = 1e-6;

/** Calls an action at regular intervals. It has no clock: time passes only when you tick it. */
export class Timer {
  private elapsedMs = 0;
  private stopped = false;

  constructor(
    public intervalMs: number,
    private readonly action: () => void,
  ) {}

  /** A timer that calls its action one time, and then stops until you restart it. */
  static once(delayMs: number, action: () => void): Timer {
    const timer = new Timer(delayMs, () => {
      timer.stop();
      action();
    });
    return timer;
  }

  get running(): boolean {
    return !this.stopped;
  }

  /** How much of the current interval has passed, from 0 to 1. */
  get progress(): number {
    return Math.min(1, Math.max(0, this.elapsedMs / this.intervalMs));
  }

  /** Begins a whole new interval. */
  restart(): void {
    this.elapsedMs = 0;
    this.stopped = false;
  }

  stop(): void {
    this.stopped = true;
  }

  tick(ms: number): void {
    if (this.stopped) return;
    if (!(this.intervalMs > 0)) {
      throw new Error(`A Timer's interval must be more than 0 ms, not ${this.intervalMs}.`);
    }
    this.elapsedMs += ms;
    while (this.running && this.elapsedMs + ROUNDING_MS >= this.intervalMs) {
      this.elapsedMs -= this.intervalMs;
      this.action();
    }
  }
}
