// All that the rubric knows about your game. The grader uses its own copy of this file.
import type { Game, Point, Size } from '#framework';

export const CANVAS: Size = { width: 400, height: 400 };
export const RADIUS = 24;
export const HOP_MS = 1000;
export const CATCHES_TO_WIN = 5;

/** How a test sets the scene. */
export interface Setup {
  /** Where the firefly begins, in place of a random place. */
  readonly firefly?: Point;
}

export interface Snapshot {
  /** The firefly's centre. */
  readonly firefly: Point;
  readonly catches: number;
  readonly won: boolean;
}

/** What `createGame(services, setup)` in src/index.ts returns. */
export type FireflyGame = Game<Snapshot>;
