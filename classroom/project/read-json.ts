import { readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import en from 'zod/v4/locales/en.js';
import { textOf } from './text.ts';
import { messageOf, UserError } from './user-error.ts';

/** Reads a JSON file that a person wrote. An error names the file, and what is wrong in it. */
export function readJson<Value>(
  file: string,
  shape: z.ZodMiniType<Value>,
  bytes?: Uint8Array,
): Value {
  try {
    const json: unknown = JSON.parse(textOf(bytes ?? readFileSync(file)));
    const { data, error } = shape.safeParse(json, { error: en().localeError });
    if (error) throw new Error(z.prettifyError(error).replaceAll(/\s+/g, ' '));
    return data;
  } catch (error) {
    throw new UserError(`${file}: ${messageOf(error)}`);
  }
}
