import { Random, type Input } from '#framework';
import type { Connection } from '../sandbox/connection.ts';
import type { GameOptions, Outline } from '../sandbox/protocol.ts';

/** The solution under test, wherever it runs. */
export interface Subject {
  readonly seed: number;
  /** Added to the setup of each game. */
  readonly baseSetup?: object;
  connect(steps?: number): Promise<Connection> | Connection;
}

/** One thing that a test did to one of its games, which are numbered from 0. */
export type Move = { readonly game: number } & (
  | { readonly create: GameOptions; readonly outline?: Outline }
  | { readonly input: Input }
  | { readonly steps: number }
);

/** One run of one test. */
export interface Trial {
  readonly subject: Subject;
  readonly connection: Connection;
  /** Enough to play the test again for its replay. */
  readonly moves: Move[];
}

let trial: Trial | undefined;

export async function beginTrial(subject: Subject, steps?: number): Promise<void> {
  trial = undefined;
  trial = { subject, connection: await subject.connect(steps), moves: [] };
}

export function currentTrial(): Trial {
  if (!trial) throw new Error('A solution can only be used within a test of a line().');
  return trial;
}

/** Does work with games of its own, which the replay of a test that has begun to play leaves out. */
export function outsideReplay<Result>(work: () => Result): Result {
  const { moves } = currentTrial();
  const { length } = moves;
  try {
    return work();
  } finally {
    if (length > 0) moves.splice(length);
  }
}

/** The seed of this run. */
export function seed(): number {
  return currentTrial().subject.seed;
}

/** Random numbers for the test's own use. */
export function testRandom(): Random {
  return new Random(seed());
}
