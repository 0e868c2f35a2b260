import { lineOf } from '../rubric/line.ts';
import { currentTrial, type Subject } from '../rubric/trial.ts';
import type { BoardKey } from '../../project/lab.ts';
import { messageOf } from '../../project/user-error.ts';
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

/** Runs the lines with these ids under mocha. It throws if the rubric itself goes wrong. */
export async function runRubric(
  rubric: Rubric,
  subject: GuardedSubject,
  ids: readonly string[],
  { boardKey, signal }: { boardKey?: BoardKey; signal?: AbortSignal } = {},
): Promise<LineResult[]> {
  const failures = new Map(ids.map((id): [string, Failure[]] => [id, []]));
  const unfinished = new Set<Mocha.Test>();
  let fault: string | undefined;

  function noteFault(test: Mocha.Runnable, error: unknown): void {
    fault ??= `The rubric failed in "${test.fullTitle()}": ${messageOf(error)}`;
  }

  const mocha = rubric.mocha();
  // A suite's `ctx` and `suites`, and a test's `fn`, are Mocha's own. If it stops reading them,
  // no test is marked as finished, and the run ends as the grader's failure.
  mocha.suite.ctx.subject = subject;
  keepOnly(mocha.suite, ids);
  mocha.suite.eachTest((test) => {
    const body = test.fn as (this: Mocha.Context) => unknown;
    unfinished.add(test);
    // Mocha's retry runs the hooks again too. The wall clock bounds how often it is asked for.
    test.retries(Infinity);
    test.fn = function (this: Mocha.Context) {
      const { connection, moves } = currentTrial();
      const failed = failures.get(lineOf(test.parent)?.id ?? '') ?? [];
      // The line is lost, and each further test would spend a whole budget on the same loop.
      if (failed.some(({ kind }) => ['steps', 'slow', 'stuck'].includes(kind))) {
        return void unfinished.delete(test);
      }
      try {
        const result = subject.guard(() => body.call(this));
        if (result instanceof Promise) {
          result.catch(() => {});
          throw new Error('It is async, and the tests of a rubric must not be.');
        }
        if (connection.fatal) throw connection.fatal;
      } catch (error) {
        if (error instanceof NeedsMoreTime) throw error;
        const reason = reasonFor(connection.fatal ?? connection.blame(error));
        if (!reason) return noteFault(test, error);
        const calls = connection.lastCalls();
        const output = subject.printed() || undefined;
        const key = keyFor([reason.message, reason.expected, reason.actual], boardKey);
        const details = { output, calls, moves, ...(key && { boardKey: key }) };
        failed.push({ test: test.title, ...reason, ...details });
      }
      unfinished.delete(test);
    };
  });

  await new Promise((resolve) => {
    const runner = mocha.run(resolve).on('fail', noteFault);
    runner.on('test end', () => signal?.aborted && runner.abort());
  });
  mocha.dispose();
  if (fault !== undefined || unfinished.size > 0) throw new Error(fault ?? 'A test did not run.');

  return rubric.lines.flatMap((line) => {
    const failed = failures.get(line.id);
    return failed
      ? [
          {
            ...line,
            earned: failed.length === 0 && !line.isManual ? line.points : 0,
            failures: failed,
          },
        ]
      : [];
  });
}

function keepOnly(suite: Mocha.Suite, ids: readonly string[]): void {
  suite.suites = suite.suites.filter((child) => {
    const line = lineOf(child);
    if (!line) keepOnly(child, ids);
    return !line || ids.includes(line.id);
  });
}
