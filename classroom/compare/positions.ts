import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import en from 'zod/v4/locales/en.js';
import type { Lab } from '../project/lab.ts';
import { textOf } from '../project/text.ts';
import { messageOf, UserError } from '../project/user-error.ts';

const atMs = z.number().check(z.nonnegative());

const Positions = z.array(
  z.strictObject({
    title: z.string(),
    /** What to watch for. */
    note: z.string(),
    /** What both games are made with. */
    setup: z.record(z.string(), z.unknown()),
    /** The buttons and keys that the page presses by itself. */
    moves: z.array(
      z.union([
        z.strictObject({ atMs, button: z.string() }),
        z.strictObject({ atMs, key: z.string() }),
      ]),
    ),
  }),
);

export type Position = z.infer<typeof Positions>[number];

/** The ready-made positions in a lab's positions.json, if it has one. */
export function positionsOf({ folder }: Lab): Position[] {
  const file = join(folder, 'positions.json');
  if (!existsSync(file)) return [];
  try {
    const { data, error } = Positions.safeParse(JSON.parse(textOf(readFileSync(file))), {
      error: en().localeError,
    });
    if (error) throw new Error(z.prettifyError(error).replaceAll(/\s+/g, ' '));
    return data;
  } catch (error) {
    throw new UserError(`${file}: ${messageOf(error)}`);
  }
}
