import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { Lab } from '../../project/lab.ts';
import { readJson } from '../../project/read-json.ts';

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
  return existsSync(file) ? readJson(file, Positions) : [];
}
