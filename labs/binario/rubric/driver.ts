// Calls into the solution. Each result is checked against the contract before a test looks at it.
import { expectShape, solution, z, type Position } from '#rubric';
import {
  BLANK,
  HOLE,
  MARKS,
  NEW_PROGRESS,
  VARIANTS,
  type Attempt,
  type Entry,
  type Progress,
  type Puzzle,
  type Solution,
  type Win,
} from '../contract.ts';
import { pictureOf } from './picture.ts';

export const MARK = z.enum(MARKS);
export const POSITION = z.object({ row: z.int(), column: z.int() });
export const DIRECTION = z.enum(['row', 'column', 'diagonal']);
export const BOARD = z.array(z.array(z.enum([...MARKS, BLANK, HOLE])));
export const PUZZLE = z.object({ board: BOARD, variants: z.array(z.enum(VARIANTS)) });

const FUNCTION = z.custom<(...values: unknown[]) => unknown>(
  (value) => typeof value === 'function',
  'expected a function',
);
const PROGRESS = z.object({
  experience: z.number(),
  gems: z.number(),
  bestMs: z.record(z.string(), z.number()),
  unlocked: z.array(z.string()),
  receipts: z.array(z.string()),
});

export function call<Name extends keyof Solution, Value>(
  name: Name,
  shape: z.ZodMiniType<Value>,
  ...values: Parameters<Solution[Name]>
): Value {
  return callOn(solution(), name, shape, values);
}

/** Calls a function that gives new progress. The order of its lists is not judged. */
export function advance<Name extends 'recordWin' | 'unlock' | 'payForHint' | 'redeem'>(
  name: Name,
  ...values: Parameters<Solution[Name]>
): Progress {
  const { unlocked, receipts, ...rest } = call(name, PROGRESS, ...values);
  return { ...rest, unlocked: unlocked.toSorted(), receipts: receipts.toSorted() };
}

/** A player with something of everything, so that a test sees what a function drops. */
export function veteran(changes: Partial<Progress> = {}): Progress {
  return {
    experience: 80,
    gems: 50,
    bestMs: { old: 7000 },
    unlocked: ['first'],
    receipts: ['first'],
    ...changes,
  };
}

/** A player who has won these puzzles. */
export function winnerOf(...ids: string[]): Progress {
  return { ...NEW_PROGRESS, bestMs: Object.fromEntries(ids.map((id) => [id, 1000])) };
}

export function win(changes: Partial<Win> = {}): Win {
  return { id: 'new', width: 6, height: 6, difficulty: 'easy', ms: 60_000, ...changes };
}

/** The solution's attempt at a puzzle. */
export class AttemptDriver {
  private readonly attempt: unknown;

  constructor(puzzle: Puzzle) {
    this.attempt = call('startAttempt', z.unknown(), puzzle);
  }

  get picture(): string {
    return pictureOf(callOn(this.attempt, 'board', BOARD, []));
  }

  enter(row: number, column: number, entry: Entry): boolean {
    return callOn(this.attempt, 'enter', z.boolean(), [{ row, column } satisfies Position, entry]);
  }

  ask(method: 'canUndo' | 'undo' | 'canRedo' | 'redo'): boolean {
    return callOn(this.attempt, method, z.boolean(), []);
  }

  reset(): void {
    callOn(this.attempt, 'reset', z.unknown(), []);
  }
}

function callOn<Value>(
  holder: unknown,
  name: keyof Solution | keyof Attempt,
  shape: z.ZodMiniType<Value>,
  values: unknown[],
): Value {
  const method = expectShape(Reflect.get(Object(holder), name), FUNCTION, name);
  return expectShape(method(...values), shape, `result of ${name}`);
}
