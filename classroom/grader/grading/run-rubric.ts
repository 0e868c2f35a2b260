import { lineOf, type Line } from '../rubric/line.ts';
import { currentTrial, type Subject } from '../rubric/trial.ts';
import type { BoardKey } from '../../project/lab-value.ts';
import { messageOf } from '../../project/user-error.ts';
import type { Connection } from '../sandbox/connection.ts';
import { pixelPainter } from '../canvas/pixel-painter.ts';
import { NeedsMoreTime } from '../sandbox/wall-clock.ts';
import { keyFor } from './boards.ts';
import { reasonFor } from './failure.ts';
import type { Failure, LineResult } from './results.ts';
import type { Rubric } from './rubric.ts';

/** A subject, with what the grader needs of it besides. */
export interface GuardedSubject extends Subject {
  guard<Result>(work: () => Result): Result;
  printed(): string;
}

export interface RunOptions {
  /** The ids of lines to run before the others. The results keep the rubric's order. */
  readonly first?: readonly string[];
  /** Hears of each line that has tests, once they have run. The run waits for it. */
  readonly onLine?: (line: LineResult) => void | Promise<void>;
  /** Hears of each test as it begins, with its connection to the solution. */
  readonly onTest?: (title: string, connection: Connection) => void;
  /** Hears of each test as it ends. The connection is still open. */
  readonly afterTest?: (title: string, connection: Connection, hasFailed: boolean) => void;
  /** The titles of the tests to run, as `onTest` hears them, if not all. */
  readonly tests?: ReadonlySet<string>;
  /** Ends the run after the test that is under way. Its grade is then an error. */
  readonly signal?: AbortSignal;
}

/** Runs the lines with these ids under mocha. It throws if the rubric itself goes wrong. */
export async function runRubric(
  rubric: Rubric,
  subject: GuardedSubject,
  ids: readonly string[],
  options: RunOptions & { boardKey?: BoardKey },
): Promise<LineResult[]> {
  const { boardKey, first = [], tests, onLine, onTest, afterTest, signal } = options;
  const failures = new Map(ids.map((id): [string, Failure[]] => [id, []]));
  const unfinished = new Set<Mocha.Test>();
  /** The ids of the lines with a test that needed pixels which this host can't give. */
  const unchecked = new Set<string | undefined>();
  let fault: string | undefined;

  function resultOf(line: Line): LineResult {
    const failed = failures.get(line.id) ?? [];
    if (failed.length === 0 && unchecked.has(line.id)) {
      return { ...line, isManual: true, isUnchecked: true, earned: 0, failures: [] };
    }
    const earned = failed.length === 0 && !line.isManual ? line.points : 0;
    return { ...line, earned, failures: failed };
  }

  function noteFault(test: Mocha.Runnable, error: unknown): void {
    fault ??= `The rubric failed in "${test.fullTitle()}": ${messageOf(error)}`;
  }

  const mocha = rubric.mocha();
  // A suite's `ctx` and `suites`, and a test's `fn`, are Mocha's own. If it stops reading them,
  // no test is marked as finished, and the run ends as the grader's failure.
  mocha.suite.ctx.subject = subject;
  arrange(mocha.suite, ids, first);
  if (tests) keepTests(mocha.suite, tests);
  mocha.suite.eachTest((test) => {
    const body = test.fn as (this: Mocha.Context) => unknown;
    const failed = failures.get(lineOf(test.parent)?.id ?? '') ?? [];
    unfinished.add(test);
    // Mocha's retry runs the hooks again too. The wall clock bounds how often it is asked for.
    test.retries(Infinity);
    test.fn = function (this: Mocha.Context) {
      const { refusals } = pixelPainter;
      const wasRefused = (): boolean => pixelPainter.refusals > refusals;
      try {
        const { connection } = currentTrial();
        onTest?.(titleOf(test), connection);
        // Once a line is lost so, each further test would spend a whole budget on the same loop.
        const isLost = failed.some(({ kind }) => ['steps', 'slow', 'stuck'].includes(kind));
        const failure = isLost ? undefined : failureOf(() => body.call(this), subject, boardKey);
        if (failure && !wasRefused()) failed.push({ test: test.title, ...failure });
        afterTest?.(titleOf(test), connection, isLost || failure !== undefined);
      } catch (error) {
        if (error instanceof NeedsMoreTime) throw error;
        if (!wasRefused()) return noteFault(test, error);
      }
      if (wasRefused()) unchecked.add(lineOf(test.parent)?.id);
      unfinished.delete(test);
    };
  });
  for (const [suite, { id }] of lineSuitesIn(mocha.suite)) {
    const line = rubric.lines.find((each) => each.id === id);
    suite.afterAll(async () => {
      if (line && ![...unfinished].some(({ parent }) => lineOf(parent)?.id === id)) {
        await onLine?.(resultOf(line));
      }
    });
  }

  await new Promise((resolve) => {
    const runner = mocha.run(resolve).on('fail', noteFault);
    const stopIfAsked = (): unknown => signal?.aborted && runner.abort();
    runner.on('test end', stopIfAsked).on('suite end', stopIfAsked);
  });
  mocha.dispose();
  if (fault !== undefined || unfinished.size > 0) throw new Error(fault ?? 'A test did not run.');
  return rubric.lines.filter(({ id }) => failures.has(id)).map(resultOf);
}

/** Runs one test, and says how the solution failed it. It throws what is no fault of the solution. */
function failureOf(
  test: () => unknown,
  subject: GuardedSubject,
  boardKey?: BoardKey,
): Omit<Failure, 'test'> | undefined {
  const { connection, moves } = currentTrial();
  try {
    const result = subject.guard(test);
    if (result instanceof Promise) {
      result.catch(() => {});
      throw new Error('It is async, and the tests of a rubric must not be.');
    }
    if (connection.fatal) throw connection.fatal;
    return undefined;
  } catch (error) {
    if (error instanceof NeedsMoreTime) throw error;
    const reason = reasonFor(connection.fatal ?? connection.blame(error));
    if (!reason) throw error;
    const calls = connection.lastCalls();
    const output = subject.printed() || undefined;
    const key = keyFor([reason.message, reason.expected, reason.actual], boardKey);
    return { ...reason, output, calls, moves, ...(key && { boardKey: key }) };
  }
}

/** Keeps the lines with these ids, and brings forward each suite that has one of the first. */
function arrange(suite: Mocha.Suite, ids: readonly string[], first: readonly string[]): void {
  const has = (child: Mocha.Suite, wanted: readonly string[]): boolean =>
    lineSuitesIn(child).some(([, { id }]) => wanted.includes(id));
  suite.suites = suite.suites
    .filter((child) => has(child, ids))
    .toSorted((a, b) => Number(has(b, first)) - Number(has(a, first)));
  for (const child of suite.suites) if (!lineOf(child)) arrange(child, ids, first);
}

function keepTests(suite: Mocha.Suite, titles: ReadonlySet<string>): void {
  suite.tests = suite.tests.filter((test) => titles.has(titleOf(test)));
  for (const child of suite.suites) keepTests(child, titles);
}

function titleOf(test: Mocha.Test): string {
  return `${lineOf(test.parent)?.id}, "${test.title}"`;
}

function lineSuitesIn(suite: Mocha.Suite): [Mocha.Suite, Line][] {
  const line = lineOf(suite);
  return line ? [[suite, line]] : suite.suites.flatMap(lineSuitesIn);
}
