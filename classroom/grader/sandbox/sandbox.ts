import { Budget } from './budget.ts';
import type { Bundle } from './bundle.ts';
import { Connection, responseIn } from './connection.ts';
import { Interpreter } from './interpreter.ts';
import { DEFAULT_STEPS, TOOLS } from './protocol.ts';
import { SolutionError } from './solution-error.ts';
import { WallClock } from './wall-clock.ts';

/** About two seconds. A submission has it until one of its calls has outlasted it. */
const GRACE_STEPS = 40_000_000;

/** Runs one submission at a time. Each test gets it freshly loaded, with a budget of steps. */
export class Sandbox {
  /** One with p5 in it and one without, once each was needed. */
  private readonly interpreters = new Map<boolean, Interpreter>();
  private loaded?: Bundle;
  private readonly endless = new WeakSet<Bundle>();
  private readonly clocks = new WeakMap<Bundle, WallClock>();

  /** Throws a `SolutionError` if the solution fails as it loads. Ends any earlier connection. */
  async connect(bundle: Bundle, steps = DEFAULT_STEPS): Promise<Connection> {
    const { hasP5 } = bundle;
    const kept = this.interpreters.get(hasP5);
    const interpreter = kept && !kept.broken ? kept : await Interpreter.create(hasP5);
    this.interpreters.set(hasP5, interpreter);
    const grace = this.endless.has(bundle) ? 0 : GRACE_STEPS;
    if (interpreter === kept && this.loaded === bundle) {
      interpreter.loaded.restore();
    } else {
      this.loaded = undefined;
      interpreter.allow(new Budget(DEFAULT_STEPS, grace));
      // A clock of its own lets a submission that has had all its time still be loaded.
      responseIn(
        new WallClock().run(
          () => interpreter.load(bundle),
          () => interpreter.effort(),
        ),
        bundle,
      );
      interpreter.loaded.capture();
      this.loaded = bundle;
    }
    interpreter.allow(new Budget(steps, grace));
    return new Connection((request, onCallback) => {
      try {
        return interpreter.ask(bundle, request, onCallback);
      } catch (error) {
        if (error instanceof SolutionError && error.kind === 'steps') this.endless.add(bundle);
        throw error;
      }
    }, bundle);
  }

  /** Stops its calls at the end of their budget, with no wait to see whether they are only slow. */
  denyGrace(bundle: Bundle): void {
    this.endless.add(bundle);
  }

  /** Work that uses a connection runs under the submission's wall clock. */
  guard<Result>(bundle: Bundle, work: () => Result): Result {
    const clock = this.clocks.get(bundle) ?? new WallClock();
    this.clocks.set(bundle, clock);
    return clock.run(
      work,
      () => this.interpreters.get(bundle.hasP5)?.effort() ?? { steps: 0, seconds: 0 },
    );
  }

  /** What the solution printed since it was connected, even if it then ran out of steps. */
  printed(): string {
    const bundle = this.loaded;
    const interpreter = bundle && this.interpreters.get(bundle.hasP5);
    if (!interpreter || interpreter.broken) return '';
    interpreter.allow(new Budget(DEFAULT_STEPS / 100));
    try {
      const connection = new Connection((...values) => interpreter.ask(bundle, ...values), bundle);
      return String(this.guard(bundle, () => connection.copy(TOOLS, 'printed')));
    } catch (error) {
      if (error instanceof SolutionError) return '';
      throw error;
    }
  }
}
