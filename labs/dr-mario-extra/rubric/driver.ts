import { expect } from 'chai';
import { z } from '#rubric';
import { BUTTONS } from '../../dr-mario-basic/contract.ts';
import {
  CELL,
  Driver,
  LATER_PILLS,
  LONGEST_MS,
  SNAPSHOT,
  type Scene,
} from '../../dr-mario-basic/rubric/driver.ts';
import { recoloured } from '../../dr-mario-basic/rubric/picture.ts';
import type { Setup, Snapshot } from '../contract.ts';

/** The longest that the assignment allows from a lost life to the next pill, or to the end. */
export const HAND_OVER_MS = 10_000;
/** Time for pills that nobody steers to fill the middle of any board, at the slowest pace. */
export const FILLING_MS = 600_000;
/** The longest that two pills may take to fill a column of two rows, and to cost a life. */
const AT_THE_WALL_MS = 25_000;
/** A virus on which a pill at the left wall settles in row 0. */
export const NO_ROOM_AT_WALL = '1 r.......';
/** Pills that pile up without a match, wherever they go. */
export const PILING_PILLS = [...LATER_PILLS, ...LATER_PILLS];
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

  /** Turns a new pill upright, once it has the room. */
  standUp(): void {
    this.waitForRow(1, 50);
    expect(this.turn(), 'The pill should stand upright after a turn').to.equal(true);
  }

  /** Waits up to 5 s for a control, and tells whether it came. */
  offers(id: string): boolean {
    return this.waitUntil(() => this.control(id) !== undefined, LONGEST_MS.nextPill, 500);
  }

  /** Starts a game for one with Start. After a game, that may first lead to the first screen. */
  beginAgain(): void {
    for (let presses = 0; presses < 2 && this.phase !== 'playing'; presses++) {
      this.offers(BUTTONS.start);
      this.pressButton(BUTTONS.start);
      this.waitUntil(
        ({ pill, phase }) => phase === 'playing' && pill.length > 0,
        LONGEST_MS.nextPill,
        50,
      );
    }
  }

  /**
   * Lets pills pile up until a life is lost, and waits for the next pill or the end. They go to
   * the left wall, where a test's board has little room, unless they are to be left alone.
   */
  loseLife({ leftAlone = false } = {}): void {
    const { player, lives } = this.snapshot();
    const isLost = (now: Snapshot): boolean =>
      now.player !== player || now.lives !== lives || now.phase !== 'playing';
    if (!leftAlone) {
      for (const until = this.elapsedMs + AT_THE_WALL_MS; this.elapsedMs < until; this.wait(50)) {
        if (isLost(this.snapshot())) break;
        if (this.row <= 1) this.steerTo(0);
      }
    }
    this.waitUntil(isLost, FILLING_MS, 150);
    this.waitUntil(({ phase, pill }) => phase === 'over' || pill.length > 0, HAND_OVER_MS, 50);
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

/** Two games that play alike, with each piece of their setups in another colour. */
export function recolouredTwins(
  { board, pills }: { board: string; pills: readonly string[] },
  begin: (scene: ExtraScene) => ExtraDriver = start,
): [ExtraDriver, ExtraDriver] {
  const twin = { board: recoloured(board), pills: pills.map((pill) => recoloured(pill)) };
  return [begin({ board, pills }), begin(twin)];
}
