import { expect } from 'chai';
import { boundsOf, z, type Mark } from '#rubric';
import { BUTTONS } from '../../dr-mario-basic/contract.ts';
import {
  CELL,
  Driver,
  LONGEST_MS,
  SNAPSHOT,
  type Scene,
} from '../../dr-mario-basic/rubric/driver.ts';
import type { Setup, Snapshot } from '../contract.ts';

/** The longest that the assignment allows from a lost life to the next pill, or to the end. */
export const HAND_OVER_MS = 10_000;
/** Time for pills that nobody steers to fill the middle of any board, at the slowest pace. */
export const FILLING_MS = 600_000;
/** The budget of a line whose tests may have to wait for that. */
export const LONG_GAME_STEPS = 100_000_000;

const CELLS = z.array(z.extend(CELL, { dead: z.optional(z.boolean()) }));
const PLAYER = z.optional(z.literal([1, 2]));
const EXTRA_SNAPSHOT = z.extend(SNAPSHOT, {
  board: CELLS,
  pill: CELLS,
  score: z.optional(z.number()),
  lives: z.optional(z.int()),
  player: PLAYER,
  rival: z.optional(z.object({ board: CELLS, pill: CELLS })),
  winner: PLAYER,
  highScores: z.optional(z.array(z.object({ name: z.string(), score: z.number() }))),
});

export interface ExtraScene extends Scene {
  readonly setup?: Setup;
}

/** Plays Dr. Mario with its extensions. Random pills have no dead half unless a test asks. */
export class ExtraDriver extends Driver<Snapshot> {
  constructor(scene: ExtraScene) {
    super(EXTRA_SNAPSHOT, { ...scene, setup: { deadHalves: false, ...scene.setup } });
  }

  /** Starts a game with a button that the first screen must offer. */
  beginWith(button: string = BUTTONS.start): this {
    this.pressButton(button);
    this.waitUntil(({ pill }) => pill.length > 0, LONGEST_MS.nextPill, 50);
    this.expectPill();
    return this;
  }

  /** Waits up to 2 s for something that the player should be able to read. */
  expectWords(pattern: RegExp, wanted: string, message: string): void {
    // 1,200 and 1200 are the same score.
    const words = (): string => this.words().replaceAll(/(?<=\d),(?=\d{3})/g, '');
    const shown = this.waitUntil(() => pattern.test(words()), LONGEST_MS.row, 500);
    expect(shown ? wanted : words(), message).to.equal(wanted);
  }

  expectNumber(number: number, message: string): void {
    this.expectWords(new RegExp(`(?<!\\d)0*${number}(?!\\d)`), String(number), message);
  }
}

/** A game on its first screen. */
export function open(scene: ExtraScene = {}): ExtraDriver {
  return new ExtraDriver(scene);
}

/** A game for one player, with its first pill at the top. */
export function start(scene: ExtraScene = {}): ExtraDriver {
  return open(scene).beginWith();
}

/** How far down the canvas most of these marks are. */
export function levelOf(marks: readonly Mark[]): number {
  const levels = marks.map(boundsOf).map(({ top, bottom }) => (top + bottom) / 2);
  return levels.toSorted((a, b) => a - b)[Math.floor(levels.length / 2)] ?? NaN;
}
