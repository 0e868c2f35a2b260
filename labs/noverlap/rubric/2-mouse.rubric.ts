import { expect } from 'chai';
import { expectDifferentFrames, hint, line } from '#rubric';
import type { Disc } from '../contract.ts';
import { AT_ONCE_MS, disc, start, type Driver } from './driver.ts';

const [A, B] = [disc(100, 100, 50), disc(300, 100, 50)];

/** A game in which these circles have just appeared. */
function showing(circles: readonly Disc[]): Driver {
  const game = start(circles);
  game.waitForCircles(circles.length);
  return game;
}

/** Which of these circles are still there. Later ones don't matter. */
function expectLeft(
  game: Driver,
  among: readonly Disc[],
  left: readonly Disc[],
  message: string,
): void {
  const isThere = ({ x, y }: Disc): boolean =>
    game.circles.some((circle) => circle.x === x && circle.y === y);
  expect(among.filter(isThere), message).to.deep.equal(left);
}

line('remove', 10, 'Releasing the mouse on a circle removes it', () => {
  hint(
    "On a 'pointerUp', ask the container for the shape at that point, select it, and call removeSelected().",
  );

  it('removes the circle under the mouse, and no other', () => {
    const game = showing([A, B]);
    game.pop(B.x + 30, B.y + 30);
    expectLeft(game, [A, B], [A], 'The second circle should be gone');
    game.pop(A.x, A.y);
    expectLeft(game, [A, B], [], 'Both circles should be gone');
  });

  it('acts on the release, and not on the press', () => {
    const game = showing([A, B]);
    game.send({ type: 'pointerDown', x: A.x, y: A.y, pointer: 1 });
    game.wait(AT_ONCE_MS);
    expectLeft(game, [A, B], [A, B], 'Pressing should remove nothing');
    game.send({ type: 'pointerUp', x: B.x, y: B.y, pointer: 1 });
    game.wait(AT_ONCE_MS);
    expectLeft(game, [A, B], [A], 'The circle under the release should be gone');
  });

  it('leaves a circle that the click just misses', () => {
    const game = showing([A]);
    game.pop(A.x + 40, A.y + 40);
    expectLeft(
      game,
      [A],
      [A],
      'That point is in the square around the circle, but not in the circle',
    );
  });

  it('takes the circle off the screen', () => {
    const [left, right] = [showing([A, B]), showing([A, B])];
    left.pop(A.x, A.y);
    right.pop(B.x, B.y);
    for (const game of [left, right]) game.wait(1000);
    expectDifferentFrames(left.frame(), right.frame(), 'Which circle was removed should show');
  });
});

line('top-only', 6, 'Where circles overlap, only the top one goes', () => {
  hint('The newest circle is on top. Select one shape, and not each one that contains the point.');

  it('removes a pile one by one, from the newest down', () => {
    const [low, middle, high] = [disc(200, 150, 40), disc(230, 150, 70), disc(210, 170, 50)];
    const pile = [low, middle, high];
    const game = showing(pile);
    game.pop(205, 155);
    expectLeft(game, pile, [low, middle], 'Only the newest circle should be gone');
    game.pop(205, 155);
    expectLeft(game, pile, [low], 'Only the oldest circle should be left');
  });
});
