// Calls into the solution. Each result is checked against the contract before a test looks at it.
import { expect } from 'chai';
import { byReference, resultOf, solution, z, type Position } from '#rubric';
import {
  BLANK,
  HOLE,
  MARKS,
  NEW_PROGRESS,
  VARIANTS,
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

/** For a result that doesn't matter, and so isn't read. */
const ANYTHING = z.catch(z.null(), null);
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
  return resultOf(shape, solution(), name, ...values);
}

/** The contract lets no function change what it is given. The screens go on using that data. */
export function expectNoChange<Name extends keyof Solution>(
  name: Name,
  ...values: Parameters<Solution[Name]>
): void {
  const watched = values.map((value) => (typeof value === 'object' ? byReference(value) : value));
  resultOf(ANYTHING, solution(), name, ...watched);
  for (const [index, before] of values.entries()) {
    if (typeof before !== 'object') continue;
    const after: object = Object(watched[index]);
    const keys = Array.isArray(before) ? [...before.keys(), 'length'] : Object.keys(before);
    for (const key of keys) {
      expect(
        Reflect.get(after, key),
        `${name} changed ${key} of its argument ${index + 1}, and should work on a copy`,
      ).to.deep.equal(Reflect.get(before, key));
    }
  }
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
    this.attempt = solution<Solution>().startAttempt(puzzle);
  }

  get picture(): string {
    return pictureOf(resultOf(BOARD, this.attempt, 'board'));
  }

  enter(row: number, column: number, entry: Entry): boolean {
    return resultOf(z.boolean(), this.attempt, 'enter', { row, column } satisfies Position, entry);
  }

  ask(method: 'canUndo' | 'undo' | 'canRedo' | 'redo'): boolean {
    return resultOf(z.boolean(), this.attempt, method);
  }

  reset(): void {
    resultOf(ANYTHING, this.attempt, 'reset');
  }

  /** Spaces or line breaks part the rows. */
  expectBoard(message: string, rows: string): void {
    expect(this.picture, message).to.equal(rows.replaceAll(' ', '\n'));
  }
}
