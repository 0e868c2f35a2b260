// Games in which keys come at any moment. random-play.ts has the rules that they must keep.
import { randomMoves, waitFor, type RandomGame, type RandomMove } from '#rubric';
import { BUTTONS, KEYS } from '../contract.ts';
import { AT_ONCE_MS, FAR_VIRUS, LAST_THREE, LONGEST_MS, open, type Driver } from './driver.ts';

export interface Move extends RandomMove<Driver> {
  readonly key?: string;
}

const NO_KEY: Move = {
  name: 'wait two ticks',
  make(game) {
    game.wait(AT_ONCE_MS);
    game.wait(AT_ONCE_MS);
  },
};

export function press(key: string): Move {
  return { name: `press ${key}`, key, make: (game) => game.tap(key), idle: NO_KEY };
}

export const LEFT = press(KEYS.left);
export const RIGHT = press(KEYS.right);
export const TURN = press(KEYS.turn);
export const PAUSE = press(KEYS.pause);
export const WAIT: Move = waitFor(150);

export const DRAW: Move = {
  name: 'draw',
  make(game) {
    game.frame();
    game.controls();
  },
};

export const NEXT_PILL: Move = {
  name: 'wait for a pill',
  make(game) {
    game.waitUntil(
      ({ phase, pill }) => phase !== 'playing' || pill.length > 0,
      LONGEST_MS.nextLevel,
      200,
    );
  },
};

const FALL: Move = {
  name: 'let the pill fall as far as it can',
  make(game) {
    NEXT_PILL.make(game);
    if (game.phase === 'playing') game.fallTo(game.row + game.freeRows);
  },
};

export const LAND: Move = {
  name: 'let the pill settle',
  make(game) {
    FALL.make(game);
    const { length } = game.snapshot().board;
    game.waitUntil(
      ({ phase, board, pill }) =>
        phase !== 'playing' || pill.length === 0 || board.length !== length,
      2 * LONGEST_MS.row,
      50,
    );
  },
};

const LONG_WAIT: Move = waitFor(LONGEST_MS.row);
/** Each key, in a pause and out of one. */
export const ANY_KEY = [LEFT, RIGHT, TURN, WAIT, [PAUSE, LEFT, TURN, WAIT, DRAW, PAUSE]];

const PILLS = ['RY', 'BR', 'YB', 'RY', 'BR', 'YB', 'RY', 'BR'];
const LEDGES = '3 .r....y. 5 ...rb... 7 y.b..r.b';

/** Each game adds something to those before it, so that a fault shows first in its plainest form. */
export function randomGames(setup?: object): RandomGame<Driver, Move>[] {
  const after = (
    button: string | undefined,
    board: string,
    moves: Move[],
  ): RandomGame<Driver, Move> => ({
    moves,
    start(): Driver {
      const game = open({ board, pills: PILLS, setup });
      if (!button) return game;
      game.use(button);
      game.waitUntil(({ phase }) => phase !== 'welcome', LONGEST_MS.nextPill, 50);
      return game;
    },
  });
  const { start, quit } = BUTTONS;
  const steering = [LEFT, RIGHT, [LAND, LEFT], [LAND, RIGHT, DRAW], [FALL, LEFT, RIGHT]];
  const turning = [TURN, [LEFT, LEFT], RIGHT, [FALL, TURN, TURN], [LAND, TURN]];
  return [
    after(start, LEDGES, [LEFT, NEXT_PILL, DRAW, ...randomMoves(steering, 1)]),
    after(start, LEDGES, randomMoves(turning, 2)),
    // On the floor, while a match goes, between two boards, and as the game is lost
    after(start, FAR_VIRUS, [FALL, TURN, TURN, TURN, LEFT, RIGHT]),
    after(start, `${LAST_THREE} ${FAR_VIRUS}`, [
      PAUSE,
      PAUSE,
      LAND,
      ...randomMoves(ANY_KEY, 2),
      NEXT_PILL,
    ]),
    after(start, LAST_THREE, [LAND, ...randomMoves([...ANY_KEY, waitFor(600)], 1, 2), NEXT_PILL]),
    after(start, '1 ...b....', [LAND, LEFT, LONG_WAIT, LONG_WAIT, ...randomMoves(ANY_KEY, 1)]),
    after(undefined, LEDGES, randomMoves([LEFT, RIGHT, TURN, [PAUSE, PAUSE]], 1)),
    after(quit, LEDGES, randomMoves([LEFT, RIGHT, TURN, PAUSE], 1)),
  ];
}
