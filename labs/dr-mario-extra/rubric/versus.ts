// Plays two bottles at once.
import { expect } from 'chai';
import { KEYS } from '../../dr-mario-basic/contract.ts';
import { LATER_PILLS, LONGEST_MS } from '../../dr-mario-basic/rubric/driver.ts';
import { pictureOf, rowWith } from '../../dr-mario-basic/rubric/picture.ts';
import { CONTROLS, WASD, type PlayerNumber, type Side } from '../contract.ts';
import { HAND_OVER_MS, open, type ExtraDriver, type ExtraScene } from './driver.ts';
import { otherThan } from './player-names.ts';

export const PLAYERS = [1, 2] as const;
export const KEYS_OF = { 1: WASD, 2: KEYS } as const;

/** Red on the left wall makes a match, and any pill on the right wall just lands. */
export const WALLS = {
  board: '4 r......b\n5 r.......\n6 r.......',
  pills: ['RY', 'BY', 'RR', ...LATER_PILLS],
};
/** The longest from a pill's appearance on that board to the next one's. */
const PILL_MS = 5 * LONGEST_MS.row + LONGEST_MS.nextPill;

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

/**
 * Steers each player's first pills to these columns, each as it comes. It gives each board as the
 * next pill found it, since one player may be a pill ahead of the other.
 */
export function play(
  game: ExtraDriver,
  plans: Record<PlayerNumber, readonly number[]>,
): Record<PlayerNumber, string> {
  const steered = { 1: 0, 2: 0 };
  const hasLanded = { 1: true, 2: true };
  const boards = { 1: '', 2: '' };
  const isDone = (player: PlayerNumber): boolean => steered[player] > plans[player].length;
  game.waitUntil(() => {
    for (const player of PLAYERS.filter((each) => !isDone(each))) {
      const { board, pill } = sideOf(game, player);
      hasLanded[player] ||= pictureOf(board) !== boards[player];
      if (!hasLanded[player] || pill.length === 0) continue;
      [hasLanded[player], boards[player]] = [false, pictureOf(board)];
      const column = plans[player][steered[player]++];
      if (column !== undefined) steer(game, player, column);
    }
    return PLAYERS.every(isDone);
  }, plans[1].length * PILL_MS);
  for (const player of PLAYERS) {
    expect(
      steered[player],
      `The pills that player ${player} got, each after the last had landed`,
    ).to.equal(plans[player].length + 1);
  }
  return boards;
}

/** A game that this player has won, since the other's pill had no room in this column. */
export function outlast(player: PlayerNumber, column: number): ExtraDriver {
  const other = otherThan(player);
  const board = rowWith(1, column === 6 ? 7 : column, 'r');
  const game = versus({ board, pills: LATER_PILLS, setup: { lives: 1 } });
  if (column === 3) steer(game, player, 5);
  else steer(game, other, column);
  game.waitUntil(({ phase }) => phase === 'over', 2 * LONGEST_MS.row + HAND_OVER_MS);
  expect(game.phase, `The phase, after player ${other}'s pill settled in the top row`).to.equal(
    'over',
  );
  expect(game.snapshot().winner, 'The winner').to.equal(player);
  return game;
}
