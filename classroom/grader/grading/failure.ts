import { AssertionError } from 'chai';
import { host } from '#host';
import { HeldFailure } from '../rubric/expectations.ts';
import { PictureError } from '../rubric/picture-error.ts';
import { SolutionError } from '../sandbox/solution-error.ts';
import { NO_MESSAGE } from './causes.ts';
import { inPlainWords } from './plain-words.ts';
import type { Failure } from './results.ts';

const MAX_TEXT_LENGTH = 2000;

type Reason = Omit<Failure, 'test' | 'output' | 'moves'>;

/** Why a test failed, or `undefined` if the fault lies in the rubric and not in the solution. */
export function reasonFor(error: unknown): Reason | undefined {
  if (error instanceof SolutionError) {
    const { kind, reason: message, place, callers } = error;
    return { kind, message, place, ...(callers.length > 0 && { callers }) };
  }
  if (error instanceof HeldFailure) return { kind: error.kind, message: shortened(error.message) };
  if (!(error instanceof AssertionError)) return undefined;

  const { expected, actual, operator }: Record<string, unknown> = Object(error);
  const message = shortened(error.message);
  if (expected === undefined && actual === undefined) return { kind: 'assertion', message };
  // chai appends "expected 1 to equal 2" to a test's own words. Equal values are shown side by side;
  // for any other comparison, those words are what was expected.
  const [, own, relation] =
    /^(?:(.*?): )?expected .*? ((?:not )?to .*)$/s.exec(error.message) ?? [];
  const isEquality = relation === undefined || (/^to (deeply )?equal /.test(relation) && operator);
  return {
    kind: 'assertion',
    message: relation === undefined ? message : shortened(own ?? NO_MESSAGE),
    expected: isEquality ? textOf(expected) : shortened(inPlainWords(relation)),
    actual: textOf(actual),
    ...(error instanceof PictureError && { pictures: error.pictures() }),
  };
}

function textOf(value: unknown): string {
  const isText = typeof value === 'string' && value.trim() !== '';
  return shortened(isText ? value : host.inspect(value));
}

function shortened(text: string): string {
  return text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH)}...` : text;
}
