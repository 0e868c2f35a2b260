import { expect } from 'chai';
import { expectDifferentFrames, expectSameFrames, hint, line, tier } from '#rubric';
import { KEYS } from '../contract.ts';
import { FAR_VIRUS, LONGEST_MS, start, twins, type Driver } from './driver.ts';
import { pictureOf } from './picture.ts';

const PAUSE_MS = 2.5 * LONGEST_MS.row;

/** A game that was seen to move, and then paused. */
function paused(): Driver {
  const game = start({ board: FAR_VIRUS, pills: ['RY'] });
  game.waitForRow(1);
  game.pause();
  game.expectPill();
  return game;
}

line('pause-freezes', 3, 'Pause stops everything that moves', () => {
  tier('F');
  hint('On KEYS.pause, change to a paused state that passes on neither time nor steering keys.');

  it('stands still', () => {
    const game = paused();
    const [pill, frame] = [pictureOf(game.pill), game.frame()];
    // An odd length, so that nothing that blinks is caught at the same point twice.
    game.wait(PAUSE_MS + 370);
    expect(pictureOf(game.pill), 'The pill should stay where it is').to.equal(pill);
    expectSameFrames(game.frame(), frame, 'The picture should stay as it is');
  });

  it('ignores the steering keys', () => {
    const game = paused();
    const pill = pictureOf(game.pill);
    for (const key of [KEYS.left, KEYS.right, KEYS.turn]) {
      game.tap(key);
      expect(pictureOf(game.pill), `${key} should do nothing in a pause`).to.equal(pill);
    }
  });
});

line('pause-hides', 5, 'Pause hides the falling pill', () => {
  tier('F');
  hint("The paused state's draw() should leave the pill out. A see-through cover doesn't hide it.");

  it('looks the same whatever the colour of the pill', () => {
    const [red, yellow] = twins();
    expectDifferentFrames(red.frame(), yellow.frame(), 'Before the pause, the pill should show');
    red.pause();
    yellow.pause();
    expectSameFrames(red.frame(), yellow.frame(), 'In a pause, the pill should not show');
  });
});

line('resume', 5, 'Unpausing carries on as before', () => {
  tier('F');
  hint(
    'Hand the same board and pill to the paused state and back. Make no new ones when the pause ends.',
  );

  it('carries on from the same place', () => {
    const game = start({ board: FAR_VIRUS, pills: ['RY', 'BB'] });
    game.waitForRow(2);
    const { pill, row } = game;
    game.pause();
    game.wait(PAUSE_MS);
    game.resume();

    // The two presses took a few steps, in which the pill may have fallen a row.
    const fallen = game.row === row + 1 ? 1 : 0;
    const expected = pill.map((half) => ({ ...half, row: half.row + fallen }));
    expect(pictureOf(game.pill), 'The pill should be where it was').to.equal(pictureOf(expected));
    game.expectBoard('The board should be as it was', FAR_VIRUS);
    game.waitForRow(row + 2);
  });

  it('shows the pill again, after each pause', () => {
    const [red, yellow] = twins();
    for (const game of [red, yellow, red, yellow]) {
      game.pause();
      game.resume();
    }
    expectDifferentFrames(red.frame(), yellow.frame(), 'After a pause, the pill should show');
  });
});
