import { expect } from 'chai';
import { HeadlessPlayer, HeadlessServices } from '#headless';
import { positionsOf } from '../../../classroom/site/compare/positions.ts';
import { findLab } from '../../../classroom/project/lab.ts';
import { pictureOf } from '../../../labs/dr-mario-basic/rubric/picture.ts';
import { createGame as basic } from '../../../labs/dr-mario-basic/src/index.ts';
import { createGame as extra } from '../../../labs/dr-mario-extra/src/index.ts';

/** The board as it is some time after the first pill has landed. */
function afterLanding(createGame, { setup, moves }, ms) {
  const game = new HeadlessPlayer(createGame(new HeadlessServices(1), setup));
  for (const { atMs, button, key } of moves) {
    game.wait(atMs - game.elapsedMs);
    if (button) game.use(button);
    else game.press(key);
  }
  while (game.snapshot().pill.length > 0) game.wait(1);
  game.wait(ms);
  return pictureOf(game.snapshot().board);
}

describe("Dr. Mario's ready-made positions", () => {
  const expected = {
    'A run of five': [1500, '15 ...R....', ' 9 ....r...'],
    'A corner': [1500, ' 4 rrr.Y...\n 5 ....b...', ' 4 ....Y...\n 5 ....b...'],
    'A falling half': [550, '15 b...Y...', ' 6 ....Y...\n15 b.......'],
    'A dead half': [1500, '15 b...Y...', ' 3 ....Y...\n15 b.......'],
  };

  for (const position of positionsOf(findLab('dr-mario-extra'))) {
    it(`${position.title} plays out differently in the two references`, () => {
      const [ms, ...endings] = expected[position.title];
      const pictures = [basic, extra].map((createGame) => afterLanding(createGame, position, ms));
      for (const [index, picture] of pictures.entries()) {
        expect(picture.slice(-endings[index].length)).to.equal(endings[index]);
      }
      expect(pictures[0]).not.to.equal(pictures[1]);
    });
  }
});
