import { createContext, Script } from 'node:vm';
import type { Bundle } from './bundle.ts';
import { Connection, responseIn } from './connection.ts';
import { Interpreter } from './interpreter.ts';
import type { MemoryImage } from './memory-image.ts';
import { TOOLS } from './protocol.ts';
import { SolutionError } from './solution-error.ts';

/** What a test may use, unless its line asks for more. A step is a call, or one turn of a loop. */
export const DEFAULT_STEPS = 10_000_000;

/** Seconds for the default budget, which takes about half of one. Once stuck, it gets fewer. */
const BACKSTOP_SECONDS = { first: 15, later: 2 };

const RUN_WORK = new Script('work()');

/** Runs one submission at a time. Each test gets it freshly loaded, with a budget of steps. */
export class Sandbox {
  private interpreter?: Interpreter;
  private loaded?: { readonly bundle: Bundle; readonly image: MemoryImage };
  private stuck?: Bundle;
  private steps = DEFAULT_STEPS;
  private readonly backstop = createContext({ work: undefined });

  /** Throws a `SolutionError` if the solution fails as it loads. Ends any earlier connection. */
  async connect(bundle: Bundle, steps = DEFAULT_STEPS): Promise<Connection> {
    if (!this.interpreter || this.interpreter.broken) {
      this.interpreter = await Interpreter.create();
      this.loaded = undefined;
    }
    const { interpreter } = this;
    if (this.loaded?.bundle === bundle) {
      this.loaded.image.restore();
    } else {
      this.loaded = undefined;
      interpreter.allow((this.steps = DEFAULT_STEPS));
      responseIn(
        this.guard(bundle, () => interpreter.load(bundle)),
        bundle,
      );
      this.loaded = { bundle, image: interpreter.image() };
    }
    interpreter.allow((this.steps = steps));
    return new Connection((request) => interpreter.ask(bundle, request), bundle);
  }

  /**
   * Steps don't count the time spent inside a built-in, such as sorting a huge list again and
   * again. So work that uses a connection runs under this wall clock too.
   */
  guard<Result>(bundle: Bundle, work: () => Result): Result {
    const seconds = this.stuck === bundle ? BACKSTOP_SECONDS.later : BACKSTOP_SECONDS.first;
    const timeout = Math.ceil(1000 * seconds * Math.max(1, this.steps / DEFAULT_STEPS));
    try {
      this.backstop.work = work;
      return RUN_WORK.runInContext(this.backstop, { timeout });
    } catch (error) {
      if (Object(error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      this.stuck = bundle;
      throw new SolutionError(
        'stuck',
        'It was stopped for taking far too long. Is there a loop that never ends?',
      );
    }
  }

  /** What the solution printed since it was connected, even if it then ran out of steps. */
  printed(): string {
    const { interpreter, loaded } = this;
    if (!interpreter || interpreter.broken || !loaded) return '';
    interpreter.allow(DEFAULT_STEPS / 100);
    const { bundle } = loaded;
    try {
      const connection = new Connection((request) => interpreter.ask(bundle, request), bundle);
      return String(this.guard(bundle, () => connection.copy(TOOLS, 'printed')));
    } catch (error) {
      if (error instanceof SolutionError) return '';
      throw error;
    }
  }
}
