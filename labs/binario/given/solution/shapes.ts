// The contract's types as checks that can be run, for what comes from a student's code or a file.
import * as z from 'zod/mini';
import {
  BLANK,
  BOARD_SHAPES,
  DIFFICULTIES,
  HOLE,
  MARKS,
  TECHNIQUES,
  VARIANTS,
  type TechniqueName,
} from '../../contract.ts';

const COUNT = z.int().check(z.nonnegative());
export const MS = z.number().check(z.nonnegative());
export const IDS = z.array(z.string());
export const DIFFICULTY = z.enum(DIFFICULTIES);

const MARK = z.enum(MARKS);
const POSITION = z.object({ row: COUNT, column: COUNT });
const DIRECTION = z.enum(['row', 'column', 'diagonal']);

export const BOARD = z.array(z.array(z.enum([...MARKS, BLANK, HOLE])));
export const BREACHES = z.array(
  z.object({
    rule: z.enum(['run', 'count', 'unique']),
    direction: DIRECTION,
    cells: z.array(POSITION),
  }),
);

const STEP = z.object({
  position: POSITION,
  mark: MARK,
  technique: z.custom<TechniqueName>((name) => Object.hasOwn(TECHNIQUES, String(name))),
  direction: DIRECTION,
  because: z.array(POSITION),
  run: z.optional(z.array(POSITION)),
});

export const HINT = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('mistake'), position: POSITION }),
  z.object({ kind: z.literal('step'), step: STEP }),
  z.object({ kind: z.literal('reveal'), position: POSITION, mark: MARK }),
]);

export const VERDICT = z.discriminatedUnion('solutions', [
  z.object({ solutions: z.literal(0) }),
  z.object({
    solutions: z.literal(1),
    solution: BOARD,
    difficulty: z.enum([...DIFFICULTIES, 'search']),
  }),
  z.object({ solutions: z.literal(2), solution: BOARD }),
  z.object({ solutions: z.literal('unknown') }),
]);

export const GENERATED = z.union([
  z.object({ puzzle: z.object({ board: BOARD, variants: z.array(z.enum(VARIANTS)) }) }),
  z.object({ refusal: z.string() }),
]);

export const REQUESTS = z.array(
  z.object({
    width: COUNT,
    height: COUNT,
    shape: z.enum(BOARD_SHAPES),
    variants: z.array(z.enum(VARIANTS)),
    difficulty: DIFFICULTY,
    seed: COUNT,
  }),
);

/** Checked at each move, with hundreds of entries. A plain loop is many times faster than z.record. */
const BEST_TIMES = z.custom<Record<string, number>>(
  (times) =>
    times?.constructor === Object &&
    Object.values(times).every((ms) => Number.isFinite(ms) && ms >= 0),
);

export const PROGRESS = z.object({
  experience: COUNT,
  gems: COUNT,
  bestMs: BEST_TIMES,
  unlocked: IDS,
  receipts: IDS,
});

export const RANK = z.object({ level: COUNT, gained: COUNT, span: COUNT });
export const SUMMARY = z.object({ percent: z.number(), totalMs: MS });
export const SHORTFALL = z.object({ gems: COUNT, levels: COUNT });
