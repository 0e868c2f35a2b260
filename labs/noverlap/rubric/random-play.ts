// Games in which clicks come at any moment, and the rules that they must keep.
import { expect } from 'chai';
import { randomMoves, RandomPlay, waitFor, type RandomGame, type RandomMove } from '#rubric';
import { CIRCLES_PER_ROUND, type Disc, type Snapshot } from '../contract.ts';
import { AT_ONCE_MS, start, textOf, type Driver } from './driver.ts';

interface Move extends RandomMove<Driver> {
  /** The circle that it clicks on, of those that are there. */
  aim?(circles: readonly Disc[]): Disc | undefined;
}

/** No circle of these games comes up here. */
const BARE_PLACE = { x: 250, y: 40 };

function click(name: string, aim: NonNullable<Move['aim']>): Move {
  const make = (game: Driver): void => {
    const { x, y } = aim(game.circles) ?? BARE_PLACE;
    game.pop(x, y);
  };
  return { name: `click on ${name}`, aim, make, idle: waitFor(AT_ONCE_MS) };
}

const OLDEST = click('the oldest circle', (circles) => circles[0]);
const NEWEST = click('the newest circle', (circles) => circles.at(-1));
const MISS = click('no circle', () => undefined);
const CHOICES: (Move | Move[])[] = [MISS, [waitFor(200), OLDEST], [waitFor(350), NEWEST]];

/** Some 0.6 s of clicks, so many times over. */
export function randomClicks(times: number): Move[] {
  return randomMoves(CHOICES, times);
}

function gameFrom(circles: number, times: number): RandomGame<Driver, Move> {
  return {
    moves: randomClicks(times),
    start(): Driver {
      const game = start();
      game.waitForCircles(circles);
      return game;
    },
  };
}

/** On an empty canvas, and through the first rest between rounds. */
const GAMES = [gameFrom(0, 2), gameFrom(CIRCLES_PER_ROUND, 9)];

export const randomPlay = new RandomPlay<Driver, Move, Snapshot>(GAMES, {
  look: (game) => game.snapshot(),

  check({ move, before }, after) {
    if (after.over) return;
    const aim = move.aim?.(before.circles);
    const gone = before.circles.filter(
      ({ x, y }) => !after.circles.some((circle) => circle.x === x && circle.y === y),
    );
    expect(textOf(gone), 'Just the clicked circle should go, also between rounds').to.equal(
      textOf(aim ? [aim] : []),
    );
  },

  lineFor: ({ move }) => move.aim && 'remove',
});
