import { expect } from 'chai';
import { budget, expectDifferentFrames, hint, line } from '#rubric';
import { KEYS } from '../../dr-mario-basic/contract.ts';
import { FAR_VIRUS } from '../../dr-mario-basic/rubric/driver.ts';
import { LIVES } from '../contract.ts';
import { FILLING_MS, HAND_OVER_MS, LONG_GAME_STEPS, start, type ExtraDriver } from './driver.ts';

function scoreOf(game: ExtraDriver): number {
  return game.snapshot().score ?? expect.fail('The snapshot should have a score');
}

line('score', 5, 'Points rise as viruses go', () => {
  hint("Add points for each virus in a match, draw them, and report them as the snapshot's score.");

  it('rises with each match that kills viruses, and shows', () => {
    const board = `3 y..r....\n4 y..r....\n5 y..r....\n${FAR_VIRUS}`;
    const game = start({ board, pills: ['RB', 'YB', 'BR'] });
    const missing = start({ board, pills: ['BB', 'YB', 'BR'] });
    expect(scoreOf(game), 'The score at the start').to.equal(0);

    game.playPill();
    missing.playPill();
    const first = scoreOf(game);
    expect(first, 'The score after a match, against a miss').to.be.above(scoreOf(missing));
    game.tap(KEYS.left, 3);
    game.playPill();
    expect(scoreOf(game), 'The score after a second match').to.be.above(first);
    game.expectNumber(scoreOf(game), 'The player should be able to read the score');
  });
});

line('lives', 5, 'The player has three lives; losing the third ends play', () => {
  hint(
    "Where the basic game ends, take a life and clear the way for a new pill. Report 'over' only when none is left. Follow setup.lives.",
  );
  budget(LONG_GAME_STEPS);

  it('plays on twice, and then ends', () => {
    const game = start({ board: '1 ...r....', pills: ['BY'] });
    expect(game.snapshot().lives, 'The lives at the start').to.equal(LIVES);
    for (let left = LIVES - 1; left > 0; left--) {
      game.waitUntil(({ lives, phase }) => lives !== left + 1 || phase !== 'playing', FILLING_MS);
      expect(game.snapshot().lives, 'The lives after a pill settled in the top row').to.equal(left);
      game.waitUntil(({ pill }) => pill.length > 0, HAND_OVER_MS);
      expect(game.phase, 'With lives left, the game should go on').to.equal('playing');
      game.expectPill();
      game.expectNoClash('The new pill should have room');
    }
    game.waitUntil(({ lives }) => lives !== 1, FILLING_MS);
    game.waitUntil(({ phase }) => phase === 'over', HAND_OVER_MS);
    expect(game.phase, 'The phase after the third life').to.equal('over');
    expect(game.snapshot().lives, 'The lives at the end').to.equal(0);
  });

  it("starts with the setup's lives, and shows them", () => {
    const [two, three] = [2, 3].map((lives) => {
      const game = start({ board: FAR_VIRUS, setup: { lives } });
      expect(game.snapshot().lives, `The lives, with setup.lives at ${lives}`).to.equal(lives);
      return game;
    });
    if (two && three && two.words() === three.words()) {
      expectDifferentFrames(
        two.frame(),
        three.frame(),
        'Two lives and three should look different',
      );
    }
  });
});
