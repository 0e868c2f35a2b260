// What the picture must show of a game for two. `graphics` pays for a fault in it.
import {
  Difference,
  DrawnPieces,
  expectReadable,
  faultsInFrames,
  oncePerSolution,
  orFailure,
  overlap,
  PictureError,
  settle,
  showsShapes,
  unlessChargedBy,
  type DrawnGrid,
} from '#rubric';
import { ROWS } from '../../dr-mario-basic/contract.ts';
import { pictures } from '../../dr-mario-basic/rubric/drawn.ts';
import { FAR_VIRUS, LATER_PILLS, LONGEST_MS } from '../../dr-mario-basic/rubric/driver.ts';
import { findGrids } from '../../dr-mario-basic/rubric/grid.ts';
import type { PlayerNumber } from '../contract.ts';
import { recolouredTwins, type ExtraDriver } from './driver.ts';
import { isSaidOfOther, otherThan } from './player-names.ts';
import { KEYS_OF, outlast, play, PLAYERS, sideOf, steer, versus, WALLS } from './versus.ts';

/** The two grids, with the left or upper one first. */
const versusGrids = oncePerSolution((): [DrawnGrid, DrawnGrid] => {
  const placeOf = (grid: DrawnGrid): number => grid.box().left + grid.box().top;
  const found = findGrids((board) => versus({ board }), 2);
  const [first = found[0], second] = found.toSorted((a, b) => placeOf(a) - placeOf(b));
  if (second && !overlap(first.box(), second.box())) return [first, second];
  const caption = 'The outlines show where setup.board is drawn whole. It should be drawn twice';
  throw new PictureError(
    'Each player should have a bottle of their own on the canvas',
    'two boards that lie apart',
    second ? 'two boards that overlap' : 'only one board is drawn whole',
    { frame: first.frame, places: found.map((grid) => grid.box(0)), caption },
  );
});

/** Lets a scene's twins settle, and asks that `find` sees no new fault on either player's side. */
function expectOnBothSides(
  scene: () => readonly ExtraDriver[],
  rule: string,
  find = (pieces: DrawnPieces): PictureError[] => pieces.misdrawn(),
): void {
  const faultsIn = (games: readonly ExtraDriver[]): PictureError[] => {
    const [left, right] = versusGrids();
    return faultsInFrames(games, (frames) => {
      const on = (grid: DrawnGrid, player: PlayerNumber): PictureError[] => {
        const sides = games.map((game) => sideOf(game, player));
        const pieces = sides.map(({ board, pill }) => ({ board, falling: pill }));
        const drawn = new DrawnPieces(grid, frames, pieces, `Player ${player}'s ${rule}`);
        return [...grid.faults(), ...find(drawn)];
      };
      // Either grid may be player 1's.
      const usual = [...on(left, 1), ...on(right, 2)];
      const swapped = usual.length > 0 ? [...on(right, 1), ...on(left, 2)] : [];
      return swapped.length < usual.length ? swapped : usual;
    });
  };
  expectOf(scene, (games) => {
    settle(games);
    pictures.expectNothingNew(() => faultsIn(games));
  });
}

/** A player can't play if neither their pill nor their board is drawn, however wrongly. */
export function expectBothShown(): void {
  if (typeof orFailure(versusGrids) !== 'string') return;
  for (const player of PLAYERS) {
    const steeredTo = (column: number): ExtraDriver => {
      const game = versus({ board: FAR_VIRUS, pills: LATER_PILLS });
      steer(game, player, column);
      return game;
    };
    // Each is two presses away, so the same time has passed in both.
    const [game, twin] = [steeredTo(1), steeredTo(5)];
    const isShown = (): boolean => {
      settle([game, twin]);
      return showsShapes(new Difference(game.frame(), twin.frame()));
    };
    if (isShown()) continue;
    game.waitUntil(() => sideOf(game, player).board.length > 1, ROWS * LONGEST_MS.row);
    twin.wait(game.elapsedMs - twin.elapsedMs);
    if (isShown()) continue;
    throw new PictureError(
      `Player ${player} should have a bottle on the canvas`,
      'a picture that follows their keys',
      'neither their pill nor their board is drawn',
      { frame: game.frame(), caption: `Player ${player}'s pill has landed on the left` },
    );
  }
}

/** Looks at a scene. If there is no such mode, or it can't be played so far, `versus` alone pays. */
function expectOf<Games extends readonly ExtraDriver[]>(
  scene: () => Games,
  look: (games: Games) => void,
): void {
  const plays = (): void => {
    const games = scene();
    settle(games);
    for (const game of games) game.frame();
    expectBothShown();
  };
  unlessChargedBy(plays, () => look(scene()));
}

export function drawsBothPills(): void {
  for (const upright of PLAYERS) {
    const scene = (): ExtraDriver[] => {
      const games = recolouredTwins(
        { board: '14 .y...... 15 r......b', pills: ['RY', ...LATER_PILLS] },
        versus,
      );
      for (const game of games) {
        game.waitForRow(1, 50);
        game.tap(KEYS_OF[upright].turn);
        if (upright === 2) game.tap(KEYS_OF[1].turn, 2);
        steer(game, upright, 7 - upright);
        steer(game, otherThan(upright), 3 * upright - 3);
      }
      return games;
    };
    expectOnBothSides(scene, 'pill and viruses should be drawn in their cells');
  }
}

export function drawsBothBoards(): void {
  const scene = (): ExtraDriver[] => {
    const games = recolouredTwins(WALLS, versus);
    for (const game of games) play(game, { 1: [6], 2: [0] });
    return games;
  };
  expectOnBothSides(scene, 'board should be drawn as the snapshot has it');
}

export function hidesBothPills(): void {
  const pausedWith = (pill: string): ExtraDriver => {
    const game = versus({ board: FAR_VIRUS, pills: [pill, ...LATER_PILLS] });
    game.waitForRow(2);
    game.pause();
    return game;
  };
  const scene = (): ExtraDriver[] => ['RY', 'YB'].map(pausedWith);
  expectOnBothSides(scene, 'pill should not show in a pause', (pieces) => pieces.unhidden());
}

const wins = (name: string): string => `${name} (wins|won|is the winner)|winner( is)?\\W+${name}`;

export function namesWinner(): void {
  for (const player of PLAYERS) {
    expectOf(
      () => [outlast(player, 0)] as const,
      ([game]) =>
        expectReadable(
          game,
          (words) => !isSaidOfOther(words, player, wins),
          () => `"Player ${player} wins"`,
          'The screen should name the right winner',
        ),
    );
  }
}
