import { expect } from 'chai';
import {
  Difference,
  expectDifferentFrames,
  expectSameFrames,
  hint,
  judgeFrames,
  line,
  PictureError,
  pointInWords,
  settle,
  tier,
} from '#rubric';
import { KEYS } from '../contract.ts';
import { expectDrawn } from './drawn.ts';
import {
  FAR_VIRUS,
  LATER_PILLS,
  LONGEST_MS,
  RIGHT_HALF,
  start,
  twins,
  type Driver,
} from './driver.ts';
import { drawnGrid } from './grid.ts';
import { pictureOf } from './picture.ts';

/** A cover of just the bottle's size may leave this share of a pill, as a sliver of its outline. */
const SLIVER = 0.15;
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

  /** Pauses twins whose pills differ, and fails if more of them shows than a sliver. */
  function expectHidden(games: readonly [Driver, Driver], pillArea: number): void {
    for (const game of games) game.pause();
    settle(games);
    judgeFrames(games, (frames) => {
      const difference = new Difference(...frames);
      const { area, centre } = difference.within();
      if (area <= SLIVER * pillArea) return;
      const patches = difference.patches().slice(0, 3);
      throw new PictureError(
        'After 1 s of a pause, the falling pill should not show',
        'no sign of the pill',
        `it shows around ${pointInWords(patches[0]?.centre ?? centre)}`,
        {
          frame: difference.frame,
          places: patches.map(({ box }) => box),
          caption: 'The outline shows what still depends on the pill',
        },
      );
    });
  }

  function pair(): [Driver, Driver] {
    const withPill = (pill: string): Driver =>
      start({ board: FAR_VIRUS, pills: [pill, ...LATER_PILLS] });
    return [withPill('RY'), withPill('YB')];
  }

  it('looks the same whatever the pill, at the top and lower down', () => {
    const games = pair();
    settle(games);
    const pillArea = judgeFrames(games, (frames) => {
      expectDifferentFrames(...frames, 'Before the pause, a pill of other colours should show');
      return new Difference(...frames).patches()[0]?.area ?? 0;
    });
    // A cover that is too narrow or too short leaves a corner of the bottle open.
    for (const row of [0, 12]) {
      const [left, right] = row === 0 ? pair() : games;
      left.steerTo(0);
      right.steerTo(6);
      for (const game of [left, right]) game.fallTo(row);
      expectHidden([left, right], pillArea);
    }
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
    const grid = drawnGrid();
    const games = twins(RIGHT_HALF);
    for (const game of [...games, ...games]) {
      game.pause();
      game.resume();
    }
    expectDrawn(grid, games, 'After a pause, the pill should be drawn in its cells');
  });
});
