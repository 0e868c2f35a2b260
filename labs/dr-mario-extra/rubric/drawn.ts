// No line but `graphics` pays for a fault that the basic rubric finds in the picture.
import { PictureTests } from '#rubric';
import { faultsIn, pictures } from '../../dr-mario-basic/rubric/drawn.ts';
import { NO_ROOM_AT_WALL, PILING_PILLS, recolouredTwins } from './driver.ts';

/** Nor does `alternate` pay for one that `lives` finds. */
export const picturesWithLives = new PictureTests(pictures);

export const drawsNextLife = picturesWithLives.add(() => {
  const games = recolouredTwins({ board: `${NO_ROOM_AT_WALL} 12 ......y.`, pills: PILING_PILLS });
  for (const game of games) game.loseLife();
  return faultsIn(games, 'After a lost life, the picture should show the snapshot');
});
