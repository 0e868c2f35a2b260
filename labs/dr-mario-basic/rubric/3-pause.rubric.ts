import { expect } from 'chai';
import { expectSameFrames, hint, judgeFrames, line, settle, tier } from '#rubric';
import { KEYS } from '../contract.ts';
import { drawsPillAfterPauses, hidesPausedPill } from './drawn.ts';
import { FAR_VIRUS, LONGEST_MS, start, type Driver } from './driver.ts';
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
    const pill = pictureOf(game.pill);
    settle([game]);
    judgeFrames([game], ([frame]) => {
      // An odd length, so that nothing that blinks is caught at the same point twice.
      game.wait(PAUSE_MS + 370);
      expect(pictureOf(game.pill), 'The pill should stay where it is').to.equal(pill);
      expectSameFrames(game.frame(), frame, 'After 1 s of a pause, the picture should stand still');
    });
  });

  it('ignores the steering keys', () => {
    const game = paused();
    const pill = pictureOf(game.pill);
    for (const key of [KEYS.left, KEYS.right, KEYS.turn, KEYS.down]) {
      game.tap(key);
      expect(pictureOf(game.pill), `${key} should do nothing in a pause`).to.equal(pill);
    }
  });

  it("doesn't save a key for after the pause", () => {
    const game = paused();
    const { columns } = game;
    game.tap(KEYS.left);
    game.tap(KEYS.pause);
    expect(game.columns, "The pill's columns, after left was pressed in a pause").to.deep.equal(
      columns,
    );
  });
});

line('pause-hides', 5, 'Pause hides the falling pill', () => {
  tier('F');
  hint("The paused state's draw() should leave the pill out. A see-through cover doesn't hide it.");

  it('hides it at the top and lower down, at either wall', hidesPausedPill);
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

  it('shows the pill again, after each pause', drawsPillAfterPauses);
});
