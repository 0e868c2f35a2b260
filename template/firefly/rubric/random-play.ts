import { expect } from 'chai';
import { randomMoves, RandomPlay, waitFor, type RandomMove } from '#rubric';
import { CATCHES_TO_WIN, HOP_MS, RADIUS, type Snapshot } from '../contract.ts';
import { catchIt, start, type Driver } from './driver.ts';

type Move = RandomMove<Driver>;

const HIT: Move = { name: 'click on it', make: (game) => catchIt(game, 1) };
const MISS: Move = {
  name: 'click beside it',
  make(game) {
    const { x, y } = game.snapshot().firefly;
    game.click({ x: x + RADIUS, y: y + RADIUS });
  },
};

const moves = randomMoves([HIT, MISS, waitFor(100), waitFor(HOP_MS)], 2 * CATCHES_TO_WIN);

function isWon({ won, catches }: Snapshot): boolean {
  return won || catches >= CATCHES_TO_WIN;
}

export const randomPlay = new RandomPlay<Driver, Move, Snapshot>([{ start, moves }], {
  look: (game) => game.snapshot(),
  check({ move, before }, after) {
    const caught = move === HIT && !isWon(before) ? 1 : 0;
    expect(after.catches, 'The catches').to.equal(before.catches + caught);
  },
  lineFor({ move, before }) {
    if (move !== HIT && move !== MISS) return undefined;
    return isWon(before) ? 'win' : 'catch';
  },
});
