// Plays two bottles at once, and finds where each is drawn.
import { expect } from 'chai';
import {
  DrawnPieces,
  faultsInFrames,
  oncePerSolution,
  overlap,
  PictureError,
  settle,
  type DrawnGrid,
} from '#rubric';
import { KEYS } from '../../dr-mario-basic/contract.ts';
import { pictures } from '../../dr-mario-basic/rubric/drawn.ts';
import { findGrids } from '../../dr-mario-basic/rubric/grid.ts';
import { CONTROLS, WASD, type PlayerNumber, type Side } from '../contract.ts';
import { open, type ExtraDriver, type ExtraScene } from './driver.ts';

export const PLAYERS = [1, 2] as const;
export const KEYS_OF = { 1: WASD, 2: KEYS } as const;

export function versus(scene: ExtraScene = {}): ExtraDriver {
  const game = open(scene).beginWith(CONTROLS.versus);
  expect(sideOf(game, 2).pill.length, "Player 2's pill should appear with player 1's").to.equal(2);
  return game;
}

export function sideOf(game: ExtraDriver, player: PlayerNumber): Side {
  const { board, pill, rival } = game.snapshot();
  if (player === 1) return { board, pill };
  return rival ?? expect.fail("The snapshot should have player 2's side as rival");
}

/** The left column of a player's pill. */
export function columnOf(game: ExtraDriver, player: PlayerNumber): number {
  return Math.min(...sideOf(game, player).pill.map(({ column }) => column));
}

export function steer(game: ExtraDriver, player: PlayerNumber, column: number): void {
  const away = column - columnOf(game, player);
  game.tap(KEYS_OF[player][away < 0 ? 'left' : 'right'], Math.abs(away));
}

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

/** Lets twins settle, and asks that `find` sees no new fault on either player's side. */
export function expectOnBothSides(
  games: readonly ExtraDriver[],
  rule: string,
  find: (pieces: DrawnPieces) => PictureError[],
): void {
  settle(games);
  pictures.expectNothingNew(() => {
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
  });
}
