import { AssertionError } from 'chai';
import type * as z from 'zod/mini';
import { expectShape } from './expectations.ts';
import { outlineOf } from './outline.ts';
import { currentTrial } from './trial.ts';

/** The exports of the solution's `src/index.ts`. */
export function solution<Exports>(): Exports {
  return currentTrial().connection.solution as Exports;
}

/**
 * Calls a function of `solution()`, or a method of an object that came from it. The result is read
 * by the fields of `shape`, and checked against it.
 */
export function resultOf<Value>(
  shape: z.ZodMiniType<Value>,
  holder: unknown,
  name: string,
  ...values: unknown[]
): Value {
  const { connection } = currentTrial();
  const handle = connection.handleOf(holder);
  if (handle === undefined) throw new AssertionError(`There is no object with a ${name}() method`);
  const result = connection.call(handle, name, values, outlineOf(shape));
  return expectShape(result, shape, `result of ${name}`);
}

/**
 * An argument is copied for each call. This one is not: the solution gets the same object each time,
 * and reading its fields shows what the solution has done to them.
 */
export function byReference<Data extends object>(data: Data): Data {
  return currentTrial().connection.keep(data) as Data;
}

/** A function to pass to the solution. `calls` has the arguments of each call that it has had. */
export function spy<Values extends unknown[], Result = void>(
  answer?: (...values: Values) => Result,
): ((...values: Values) => Result) & { readonly calls: readonly Values[] } {
  const calls: Values[] = [];
  const called = (...values: Values): Result => {
    calls.push(values);
    return answer?.(...values) as Result;
  };
  return Object.assign(called, { calls });
}
