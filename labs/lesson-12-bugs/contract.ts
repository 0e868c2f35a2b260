// All that the tests know about your game.
import type { Game, Point, Size } from '#framework';

export const CANVAS: Size = { width: 400, height: 400 };
export const POTS: readonly Point[] = [70, 160, 250].map((x) => ({ x, y: 310 }));
export const TAP: Point = { x: 345, y: 250 };
export const FULL_CAN = 3;
export const BLOOM_HEIGHT = 4;
export const WILT_MS = 3000;

export interface Snapshot {
  readonly heights: readonly number[];
  readonly water: number;
}

export type GardenGame = Game<Snapshot>;

export interface WateringCan {
  /** How many pours it holds. */
  left(): number;
  /** Gives whether any water came out. */
  pour(): boolean;
  fill(): void;
}

/** What your tests are given: mocha's `it`, chai's `assert`, and a way to make a full can. */
export interface TestTools {
  readonly it: (title: string, test: () => void) => void;
  readonly assert: { equal(actual: unknown, expected: unknown): void };
  readonly newCan: () => WateringCan;
}
