// Plays two bottles at once, and finds where each is drawn.
import { expect } from 'chai';
import { Difference, judgeFrames, oncePerSolution, PictureError, settle } from '#rubric';
import { KEYS } from '../../dr-mario-basic/contract.ts';
import { Sight } from '../../dr-mario-basic/rubric/drawn.ts';
import { findGrids, type Grid } from '../../dr-mario-basic/rubric/grid.ts';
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

/** The two grids, with the left or upper one first. Ask before making a test's own games. */
export const versusGrids = oncePerSolution((): readonly [Grid, Grid] => {
  const placeOf = (grid: Grid): number => grid.box().left + grid.box().top;
  const found = findGrids((board) => versus({ board }), 2);
  const [first = found[0], second] = found.toSorted((a, b) => placeOf(a) - placeOf(b));
  const error = (actual: string): PictureError =>
    new PictureError(
      'Each player should have a bottle of their own on the canvas',
      'two boards that lie apart',
      actual,
      {
        frame: first.frame,
        places: found.map((grid) => grid.box()),
        caption: 'The outlines show where setup.board is drawn whole. It should be drawn twice',
      },
    );
  if (!second) throw error('only one board is drawn whole');
  const [a, b] = [first.box(0.35), second.box(0.35)];
  for (const grid of found) {
    grid.expectUpright();
    grid.expectOnCanvas();
  }
  if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom) {
    throw error('two boards that overlap');
  }
  return [first, second];
});

/** Lets twins settle, and hands `judge` each player's side. Either grid may be player 1's. */
export function judgeSides(
  grids: readonly [Grid, Grid],
  games: readonly [ExtraDriver, ExtraDriver],
  rule: string,
  judge: (sight: Sight) => void,
): void {
  settle(games);
  judgeFrames(games, (frames) => {
    const difference = new Difference(...frames);
    const judgeOn = (first: Grid, second: Grid): void => {
      for (const player of PLAYERS) {
        const [own, twin] = [sideOf(games[0], player), sideOf(games[1], player)];
        const message = `Player ${player}'s ${rule}`;
        judge(new Sight(player === 1 ? first : second, difference, own, twin, message));
      }
    };
    try {
      judgeOn(...grids);
    } catch (error) {
      try {
        judgeOn(grids[1], grids[0]);
      } catch {
        throw error;
      }
    }
  });
}
