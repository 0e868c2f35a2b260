import { expect } from 'chai';
import { expectSameFrames, hint, judgeFrames, line, orFailure, settle, tier } from '#rubric';
import { KEYS } from '../contract.ts';
import { drawsPillAfterPauses, hidesPausedPill } from './drawn.ts';
import { AT_ONCE_MS, FAR_VIRUS, LAST_THREE, LONGEST_MS, start, type Driver } from './driver.ts';
import { pictureOf } from './picture.ts';
import { LAND, NEXT_PILL } from './random-games.ts';
import { itHoldsInRandomPlay } from './random-play.ts';

const PAUSE_MS = 2.5 * LONGEST_MS.row;
/** Two steps of time. */
const LOOK_MS = 33;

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

  it("stops the pill's clock", () => {
    const resumedAfter = (ms: number): Driver => {
      const game = start({ board: FAR_VIRUS, pills: ['RY'] });
      game.waitForRow(1, 50);
      game.pause();
      game.wait(ms);
      game.tap(KEYS.pause);
      return game;
    };
    const brief = resumedAfter(AT_ONCE_MS);
    const { row, elapsedMs } = brief;
    brief.waitUntil(() => brief.row !== row, LONGEST_MS.row, LOOK_MS);
    const leftMs = brief.elapsedMs - elapsedMs - 2 * LOOK_MS;
    if (leftMs <= 0) return;
    // A clock that runs round and round would be back where it was after one of these at most.
    for (const ms of [PAUSE_MS + 130, PAUSE_MS + 370]) {
      const game = resumedAfter(ms);
      game.wait(leftMs);
      expect(
        game.row,
        'After a long pause, the pill should fall no sooner than after a short one',
      ).to.be.at.most(row);
    }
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

  itHoldsInRandomPlay('pause-freezes');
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
    const held = pictureOf(game.pill);
    game.wait(PAUSE_MS);
    const hasStoodStill = pictureOf(game.pill) === held;
    game.resume();
    // A pill that falls on in a pause costs `pause-freezes`.
    if (!hasStoodStill) return;

    // The two presses took a few steps, in which the pill may have fallen a row.
    const fallen = game.row === row + 1 ? 1 : 0;
    const expected = pill.map((half) => ({ ...half, row: half.row + fallen }));
    expect(pictureOf(game.pill), 'The pill should be where it was').to.equal(pictureOf(expected));
    game.expectBoard('The board should be as it was', FAR_VIRUS);
    game.waitForRow(row + 2);
  });

  it('finishes a match that a pause broke into', () => {
    const boardAfter = (pauses: boolean): string => {
      const game = start({ board: `${LAST_THREE} ${FAR_VIRUS}`, pills: ['RY'] });
      LAND.make(game);
      // A P that throws here costs `pause-freezes`.
      if (pauses) orFailure(() => game.tap(KEYS.pause));
      if (game.phase === 'paused') game.resume();
      NEXT_PILL.make(game);
      return pictureOf(game.snapshot().board);
    };
    // A game that can't get so far loses another line for that.
    let usual: string | undefined;
    orFailure(() => (usual = boardAfter(false)));
    if (usual === undefined) return;
    expect(boardAfter(true), 'The board, when the next pill comes').to.equal(usual);
  });

  it('shows the pill again, after each pause', drawsPillAfterPauses);

  itHoldsInRandomPlay('resume');
});
