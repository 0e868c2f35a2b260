import { AssertionError } from 'chai';
import * as z from 'zod/mini';
import en from 'zod/v4/locales/en.js';

/** A failure that may be the rubric's blind spot and not the student's fault. A person decides. */
export class HeldFailure extends Error {
  override readonly name = 'HeldFailure';

  constructor(
    readonly kind: 'shape' | 'evidence',
    message: string,
  ) {
    super(message);
  }
}

const MAX_FIELDS = 5;
const WORDING = { error: en().localeError };

/** Checks what a solution gave against the contract's type, and names the fields that are wrong. */
export function expectShape<Value>(
  value: unknown,
  shape: z.ZodMiniType<Value>,
  what: string,
): Value {
  const { data, error } = z.safeParse(shape, value, WORDING);
  if (!error) return data;
  const fields = error.issues
    .slice(0, MAX_FIELDS)
    .map(({ path, message }) => `\n${z.core.toDotPath([what, ...path])}: ${message}`);
  throw new HeldFailure(
    'shape',
    `The ${what} has the wrong shape. See contract.ts.${fields.join('')}`,
  );
}

/** Fails with these words and no others, for where there are no two values to compare. */
export function expectThat(isSo: boolean, advice: string): void {
  if (!isSo) throw new AssertionError(advice);
}

/** Call it once the test has seen the feature work, to demand that a pattern made it work. */
export function expectEvidence(found: boolean, missing: string): void {
  if (!found) throw new HeldFailure('evidence', `This part works, but ${missing}`);
}
