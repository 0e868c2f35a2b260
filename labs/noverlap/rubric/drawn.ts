import { Difference, expectCircle, judgeFrames, PictureTests, settle } from '#rubric';
import type { Disc } from '../contract.ts';
import { disc, start, type Driver } from './driver.ts';

/** A circle in the wrong place or size costs `drawn`, and no later line. */
export const pictures = new PictureTests();

/** Each twin has circles where the other has none, so one pair of frames shows them all. */
export function expectDrawn(games: readonly [Driver, Driver], discs: readonly Disc[]): void {
  judgeFrames(games, ([first, second]) => {
    const differences = [new Difference(first, second), new Difference(second, first)];
    for (const circle of discs) {
      const difference = differences[games.findIndex((game) => game.has(circle))];
      if (difference) {
        expectCircle(difference, circle, 'Each circle should be drawn in its place and size');
      }
    }
  });
}

export const drawsCircles = pictures.add(() => {
  const ones = [disc(90, 130, 70), disc(440, 90, 20), disc(300, 370, 45)];
  const others = [disc(290, 150, 55), disc(60, 360, 30), disc(440, 270, 38)];
  const games = [start(ones), start(others)] as const;
  for (const game of games) game.waitForCircles(3);
  settle(games);
  expectDrawn(games, [...ones, ...others]);
});
