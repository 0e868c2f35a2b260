import { expect } from 'chai';
import { GameDriver, orFailure, z, type PlayOptions } from '#rubric';
import { CIRCLES_PER_ROUND, CONTROLS, ROUNDS, type Disc, type Snapshot } from '../contract.ts';

/** The longest that the assignment allows for each of these. */
export const LONGEST_MS = { circle: 5000, scoring: 2000, game: 60_000 };
/** Enough for a game that compares every pair of circles on every tick. */
export const WHOLE_GAME_STEPS = 100_000_000;
/** One step of the game's time. */
export const AT_ONCE_MS = 1;

/** Less than any round may take from one circle to the next. */
const LOOK_MS = 80;

const SNAPSHOT = z.object({
  circles: z.array(z.object({ x: z.number(), y: z.number(), radius: z.number() })),
  round: z.int(),
  points: z.number(),
  over: z.boolean(),
});

/** Fifty circles that keep clear of one another, from the bottom of the canvas up. */
export const APART: readonly Disc[] = Array.from({ length: ROUNDS * CIRCLES_PER_ROUND }, (_, n) =>
  disc(25 + 50 * (n % 10), 475 - 50 * Math.floor(n / 10), 20),
);

export function disc(x: number, y: number, radius: number): Disc {
  return { x, y, radius };
}

/** Plays Noverlap. */
export class Driver extends GameDriver<Snapshot> {
  constructor(options: PlayOptions) {
    super(SNAPSHOT, { ownModule: true, ...options });
    if (this.control(CONTROLS.start)) this.use(CONTROLS.start);
  }

  get circles(): readonly Disc[] {
    return this.snapshot().circles;
  }

  get points(): number {
    return this.snapshot().points;
  }

  has({ x, y }: Disc): boolean {
    return this.circles.some((circle) => circle.x === x && circle.y === y);
  }

  /** Plays a round, and returns the milliseconds from one of its circles to the next. */
  paceOf(round: number): number {
    const earlier = (round - 1) * CIRCLES_PER_ROUND;
    const first = this.waitForCircles(earlier + 1, AT_ONCE_MS);
    this.waitForCircles(earlier + CIRCLES_PER_ROUND - 1);
    const last = this.waitForCircles(earlier + CIRCLES_PER_ROUND, AT_ONCE_MS);
    return Math.round((last - first) / (CIRCLES_PER_ROUND - 1));
  }

  /** Waits until the canvas holds so many circles, and returns the time by then. */
  waitForCircles(count: number, everyMs = LOOK_MS): number {
    for (let seen = this.circles.length; seen < count; seen = this.circles.length) {
      // Snapshots are most of what a test costs, so it looks less often while there is far to go.
      const strideMs = Math.max(everyMs, LOOK_MS * Math.min(5, count - seen - 1));
      this.waitUntil(({ circles }) => circles.length > seen, LONGEST_MS.circle, strideMs);
      expect(
        this.circles.length,
        'Add a new circle within 5 s. The number of circles in snapshot()',
      ).to.be.above(seen);
    }
    return this.elapsedMs;
  }

  /** Waits for round one to be scored. It has left so many circles on the canvas. */
  waitForScore(circles = CIRCLES_PER_ROUND): void {
    this.waitForCircles(circles);
    this.waitUntil(({ points }) => points > 0, LONGEST_MS.scoring + 100);
  }

  waitForTheEnd(): void {
    this.waitUntil(({ over }) => over, LONGEST_MS.game, 500);
  }

  /** A click, with a step of time after it. */
  pop(x: number, y: number): void {
    this.click({ x, y });
    this.wait(AT_ONCE_MS);
  }

  /** For a test of another rule. Says whether it went: a click that fails costs only `remove`. */
  tryToRemove(circle: Disc, x = circle.x, y = circle.y): boolean {
    const others = this.circles.filter((other) => other.x !== circle.x || other.y !== circle.y);
    orFailure(() => this.pop(x, y));
    return !this.has(circle) && others.every((other) => this.has(other));
  }

  /** Their order is for `appear` to judge. */
  expectCircles(message: string, circles: readonly Disc[]): void {
    expect(textOf(byPlace(this.circles)), message).to.equal(textOf(byPlace(circles)));
  }
}

/** A running game whose first circles are these. Those after them keep out of the way. */
export function start(first: readonly Disc[] = [], options: PlayOptions = {}): Driver {
  const rest = APART.filter((circle) => !first.includes(circle));
  return new Driver({ ...options, setup: { circles: [...first, ...rest] } });
}

/** A game in which these circles have just appeared. */
export function showing(circles: readonly Disc[], options?: PlayOptions): Driver {
  const game = start(circles, options);
  game.waitForCircles(circles.length);
  return game;
}

/** A running game with circles of its own. */
export function startAtRandom(options: PlayOptions = {}): Driver {
  return new Driver(options);
}

export function textOf(circles: readonly Disc[]): string {
  return circles.map(({ x, y, radius }) => `${x}, ${y} radius ${radius}`).join('\n') || '(none)';
}

function byPlace(circles: readonly Disc[]): Disc[] {
  return circles.toSorted((a, b) => b.y - a.y || a.x - b.x);
}
