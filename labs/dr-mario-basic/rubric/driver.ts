import { expect } from 'chai';
import { GameDriver, orFailure, seed, z, type PlayOptions } from '#rubric';
import {
  BUTTONS,
  COLOURS,
  COLUMNS,
  KEYS,
  ROWS,
  VIRUSES,
  type Cell,
  type Snapshot,
} from '../contract.ts';
import { cellsIn, isOnBoard, pictureOf, pillIn } from './picture.ts';

/** The longest that the assignment allows for each of these. */
export const LONGEST_MS = { row: 2000, nextPill: 5000, nextLevel: 10_000 };
export const SHORTEST_ROW_MS = 200;
/** The time between two snapshots while a test waits. Snapshots are most of what a test costs. */
const LOOK_MS = 100;
/** The same for each row that a pill has yet to fall. Even one that is too fast takes longer. */
export const FALL_LOOK_MS = 150;
/** One step of the game's time. */
export const AT_ONCE_MS = 1;
/** A step of time, rounded up. A pace is measured no finer than that. */
export const STEP_MS = 17;

export const CELL = z.object({
  row: z.int(),
  column: z.int(),
  kind: z.enum(['virus', 'half']),
  colour: z.enum(COLOURS),
});
export const SNAPSHOT = z.object({
  phase: z.enum(['welcome', 'playing', 'paused', 'over', 'quit']),
  board: z.array(CELL),
  pill: z.array(CELL),
});

/** A setup in the words of picture.ts. */
export interface Scene extends PlayOptions {
  readonly board?: string;
  readonly pills?: readonly string[];
}

/** A virus that is out of the way, since a board with none has been won. */
export const FAR_VIRUS = '15 b.......';

/** Plays Dr. Mario. */
export class Driver<Seen extends Snapshot = Snapshot> extends GameDriver<Seen> {
  constructor(shape: z.ZodMiniType<Seen>, { board, pills, setup, ...options }: Scene) {
    const scene = {
      ...(board !== undefined && { board: cellsIn(board) }),
      ...(pills && { pills: pills.map(pillIn) }),
    };
    super(shape, { ownModule: true, ...options, setup: { ...scene, ...setup } });
  }

  get phase(): Snapshot['phase'] {
    return this.snapshot().phase;
  }

  get pill(): readonly Cell[] {
    return this.snapshot().pill;
  }

  get viruses(): readonly Cell[] {
    return this.snapshot().board.filter(({ kind }) => kind === 'virus');
  }

  /** The row of the pill's upper half. */
  get row(): number {
    return Math.min(...this.pill.map(({ row }) => row));
  }

  get columns(): number[] {
    return this.pill.map(({ column }) => column).toSorted((a, b) => a - b);
  }

  /** How far the pill has to fall. */
  get freeRows(): number {
    const { board, pill } = this.snapshot();
    const gaps = pill.map(({ row, column }) => {
      const under = board.filter((cell) => cell.column === column && cell.row > row);
      return Math.min(ROWS, ...under.map((cell) => cell.row)) - row - 1;
    });
    return gaps.length > 0 ? Math.min(...gaps) : 0;
  }

  /** Presses Start, and sits out any opening animation. */
  begin(): this {
    this.use(BUTTONS.start);
    this.waitUntil(({ pill }) => pill.length > 0, LONGEST_MS.nextPill, 50);
    expect(this.phase, "When Start is pressed, make snapshot() give the phase 'playing'").to.equal(
      'playing',
    );
    return this;
  }

  expectPill(): void {
    expect(this.pill.length, 'A pill of two halves should be falling').to.equal(2);
  }

  /** A short press, with a step of time while the key is down and another after it. */
  tap(key: string, times = 1): void {
    for (let count = 0; count < times; count++) {
      this.hold(key);
      this.wait(AT_ONCE_MS);
      this.release(key);
      this.wait(AT_ONCE_MS);
    }
  }

  /** Presses left or right until the pill should have its left half in this column. */
  steerTo(column: number): void {
    const [from = column] = this.columns;
    this.tap(column < from ? KEYS.left : KEYS.right, Math.abs(column - from));
  }

  /** Turns the pill, and tells whether it then stands upright. */
  turn(): boolean {
    // A turn that throws costs `rotate` alone.
    orFailure(() => this.tap(KEYS.turn));
    const [first, second] = this.columns;
    return first !== undefined && first === second;
  }

  pause(): void {
    this.tap(KEYS.pause);
    expect(this.phase, 'P should pause the game').to.equal('paused');
  }

  resume(): void {
    this.tap(KEYS.pause);
    expect(this.phase, 'A second P should end the pause').to.equal('playing');
  }

  /** Lets the pill fall to a row, if it will. A row far below is slow to reach, so looks are few. */
  fallTo(row: number, everyMs = LOOK_MS): void {
    const latestMs = this.elapsedMs + (row - this.row + 1) * LONGEST_MS.row;
    while (this.pill.length > 0 && this.row < row && this.elapsedMs < latestMs) {
      this.wait(everyMs + (row - this.row - 1) * FALL_LOOK_MS);
    }
  }

  waitForRow(row: number, everyMs?: number): void {
    this.fallTo(row, everyMs);
    this.expectPill();
    expect(this.row, `The pill should fall to row ${row}`).to.be.at.least(row);
  }

  /** Waits for the very step in which the pill moves down, but at least so long. Returns the time. */
  waitForNextRow(leastMs = 0): number {
    const { row, pill, elapsedMs } = this;
    if (leastMs > 0) this.wait(leastMs);
    this.waitUntil(() => this.row !== row, LONGEST_MS.row + 50 - leastMs, AT_ONCE_MS);
    const lower = pill.map((half) => ({ ...half, row: half.row + 1 }));
    expect(pictureOf(this.pill), 'Within 2 s, the pill should be one row lower').to.equal(
      pictureOf(lower),
    );
    return Math.round(this.elapsedMs - elapsedMs);
  }

  /** Waits until the pill has become part of the board. */
  waitForLanding(everyMs = FALL_LOOK_MS): void {
    const { board } = this.snapshot();
    const [text, before] = [JSON.stringify(board), pictureOf(board)];
    let landed = false;
    // A pill that stays in one row for too long won't land, so don't wait for all sixteen.
    for (let { row } = this, sinceMs = this.elapsedMs, moves = 0; !landed && moves <= ROWS;) {
      const withinMs = this.pill.length > 0 ? 2 * LONGEST_MS.row : LONGEST_MS.nextPill;
      if (this.elapsedMs - sinceMs > withinMs + everyMs) break;
      // The first row may come at once, and each further one takes its time.
      this.wait(everyMs + Math.max(0, this.freeRows - 1) * FALL_LOOK_MS);
      const now = this.snapshot().board;
      landed = JSON.stringify(now) !== text && pictureOf(now) !== before;
      if (this.row !== row) [row, sinceMs, moves] = [this.row, this.elapsedMs, moves + 1];
    }
    expect(
      landed ? 'settled' : `not settled; the pill is\n${pictureOf(this.pill)}`,
      "The pill should come to rest, and its halves should join the snapshot's board",
    ).to.equal('settled');
  }

  /** Lets the pill land, and waits for the next. By then, the board has come to rest. */
  playPill(everyMs = 2 * FALL_LOOK_MS): void {
    this.waitForLanding(everyMs);
    this.waitUntil(({ pill }) => pill.length > 0 && this.row <= 1, LONGEST_MS.nextPill, everyMs);
    expect(this.phase, 'The game should go on').to.equal('playing');
    this.expectPill();
    expect(this.row, 'The next pill should appear at the top').to.be.at.most(1);
  }

  expectBoard(message: string, picture: string): void {
    expect(pictureOf(this.snapshot().board), message).to.equal(pictureOf(cellsIn(picture)));
  }

  /** Every piece is on the board, in a cell of its own. */
  expectNoClash(message: string): void {
    const cells = [...this.snapshot().board, ...this.pill];
    const places = new Set(cells.filter(isOnBoard).map(({ row, column }) => `${row} ${column}`));
    const sound = 'each piece in a cell of its own';
    expect(places.size === cells.length ? sound : pictureOf(cells), message).to.equal(sound);
  }
}

/** A game on its first screen. */
export function open(scene: Scene = {}): Driver {
  return new Driver(SNAPSHOT, scene);
}

/** A game with its first pill at the top. */
export function start(scene: Scene = {}): Driver {
  const game = open(scene).begin();
  game.expectPill();
  return game;
}

export const LAST_THREE = '2 ...r.... 3 ...r.... 4 ...r....';

/** A game that has won its first board. The pills after that are all `later`. */
export function onSecondBoard(gameSeed = seed(), later = 'RY'): Driver {
  const game = start({ seed: gameSeed, board: LAST_THREE, pills: ['RY', later, later, later] });
  game.waitForLanding(300);
  game.waitUntil(
    ({ pill }) => pill.length > 0 && game.viruses.length >= VIRUSES,
    LONGEST_MS.nextLevel,
    300,
  );
  expect(game.viruses.length, 'The viruses on the new board').to.be.at.least(VIRUSES);
  expect(game.phase, 'The game should go on').to.equal('playing');
  game.expectPill();
  return game;
}

/** These keep a preview of the next pills the same in all twins. */
export const LATER_PILLS = ['BY', 'YB', 'BY', 'YB'];

/** Each column, for tests that sweep them. */
export const ALL_COLUMNS = Array.from({ length: COLUMNS }, (_, column) => column);
