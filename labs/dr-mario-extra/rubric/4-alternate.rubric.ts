import { expect } from 'chai';
import { budget, countsIn, expectReadable, hint, line, Reading, settle } from '#rubric';
import { KEYS } from '../../dr-mario-basic/contract.ts';
import { faultsNow } from '../../dr-mario-basic/rubric/drawn.ts';
import { LONGEST_MS } from '../../dr-mario-basic/rubric/driver.ts';
import { findGrids } from '../../dr-mario-basic/rubric/grid.ts';
import { pictureOf } from '../../dr-mario-basic/rubric/picture.ts';
import { CONTROLS, LIVES, type PlayerNumber } from '../contract.ts';
import { picturesWithLives } from './drawn.ts';
import {
  HAND_OVER_MS,
  LONG_GAME_STEPS,
  NO_ROOM_AT_WALL,
  open,
  PILING_PILLS,
  recolouredTwins,
  type ExtraDriver,
  type ExtraScene,
} from './driver.ts';
import { isSaidOfOther, nameOf } from './player-names.ts';
import { itHoldsInRandomPlay } from './random-play.ts';

/** A pill at the left wall costs a life, and one at the right wall soon lands. */
const TWO_WALLS = `${NO_ROOM_AT_WALL}\n4 .......b`;

function alternate(scene: ExtraScene): ExtraDriver {
  return open({ pills: PILING_PILLS, ...scene }).beginWith(CONTROLS.alternate);
}

function turnOf(game: ExtraDriver): string {
  const { phase, player, lives } = game.snapshot();
  return phase === 'playing' ? `player ${player}, lives: ${lives}` : phase;
}

/** Lets the player lose a life, and waits for the other's first pill. */
function loseTurn(game: ExtraDriver, leftAlone = false): ExtraDriver {
  const { player } = game.snapshot();
  game.loseLife({ leftAlone });
  game.waitUntil(
    (now) => now.phase === 'over' || (now.player !== player && now.pill.length > 0),
    game.snapshot().player === player && game.pill.length > 0 ? 0 : HAND_OVER_MS,
    50,
  );
  return game;
}

function expectNamed(game: ExtraDriver, player: PlayerNumber): void {
  const isNamed = (words: string): boolean =>
    player === 1
      ? !isSaidOfOther(words, 1, (name) => name)
      : new RegExp(`${nameOf(2)}|\\b2(p|up)\\b`, 'i').test(words);
  const turnOfName = (name: string): string => `${name}(['’]s)? turn|(?<!next )turn: *${name}`;
  expectReadable(
    game,
    (words) => isNamed(words) && !isSaidOfOther(words, player, turnOfName),
    () => `"Player ${player}"`,
    `In player ${player}'s turn, the screen should name the right player`,
  );
}

/** The other player's bottle may show too, so the snapshot has to be on one of the grids. */
function expectOnOneOf(
  begin: (board: string) => ExtraDriver,
  games: readonly ExtraDriver[],
  message: string,
): void {
  settle(games);
  picturesWithLives.expectNothingNew(() => {
    const onEach = findGrids(begin, 2, ['board']).map((grid) => [
      ...grid.faults(),
      ...faultsNow(games, message, (pieces) => pieces.misdrawn(), grid),
    ]);
    return onEach.toSorted((a, b) => a.length - b.length)[0];
  });
}

line('alternate', 10, 'Two players take turns, changing when a life is lost', () => {
  hint(
    'Keep the lives of each player. When one is lost, hand the arrow keys to the other player, and report whose turn it is.',
  );
  budget(LONG_GAME_STEPS);

  it('changes player with each life, until both have none', () => {
    const game = alternate({ board: '1 ...r....' });
    const turns = [3, 2, 1].flatMap((lives) =>
      [1, 2].map((player) => `player ${player}, lives: ${lives}`),
    );
    for (const [index, turn] of turns.entries()) {
      expect(turnOf(game), `Turn ${index + 1}`).to.equal(turn);
      game.expectPill();
      game.expectNoClash(`The first pill of turn ${index + 1} should have room`);
      loseTurn(game, true);
    }
    expect(turnOf(game), 'After the sixth turn').to.equal('over');
  });

  it('keeps the turn until a life is lost, and then gives player 2 a board and the keys', () => {
    const game = alternate({ board: TWO_WALLS, pills: ['RY', ...PILING_PILLS] });
    for (const player of [1, 2]) {
      const turn = `player ${player}, lives: ${LIVES}`;
      expect(turnOf(game), `Turn ${player}`).to.equal(turn);
      game.expectBoard(`Player ${player} should begin on setup.board`, TWO_WALLS);
      game.tap(KEYS.right, 3);
      expect(
        pictureOf(game.pill.map((half) => ({ ...half, row: 0 }))),
        `Player ${player}'s pill, which is the first of setup.pills, after three presses of right`,
      ).to.equal(' 0 ......RY');
      game.playPill();
      expect(turnOf(game), 'After an ordinary landing').to.equal(turn);
      loseTurn(game);
    }
    const { board } = game.snapshot();
    if (board.some(({ row, column }) => row <= 1 && column === 5)) return;
    game.tap(KEYS.right);
    expect(game.columns, "The pill's columns in turn 3, after a press of right").to.deep.equal([
      4, 5,
    ]);
  });

  it('keeps the turn when a board is cleared', () => {
    const game = alternate({ board: '4 ...r.... 5 ...r.... 6 ...r....', pills: ['RY'] });
    game.waitForLanding();
    game.waitUntil(({ pill }) => pill.length > 0, LONGEST_MS.nextLevel);
    game.expectPill();
    expect(game.snapshot().player, 'The player in level 2').to.equal(1);
  });

  it('names the player whose turn it is, and shows their lives', () => {
    const game = alternate({ board: NO_ROOM_AT_WALL });
    const showsLives = (words: string): boolean =>
      countsIn(words.replaceAll(new RegExp(`${nameOf(1)}|${nameOf(2)}`, 'gi'), ' ')).includes(
        LIVES,
      );
    settle([game]);
    const areLivesWritten = showsLives(new Reading(game).words);
    for (const [turn, player] of ([1, 2, 1, 2] as const).entries()) {
      // A later turn may be on a board so full that it ends before the words are due.
      if (turn > 0) loseTurn(game);
      if (turn > 1 && game.freeRows < 3) return;
      expect(game.snapshot().player, `The player of turn ${turn + 1}`).to.equal(player);
      expectNamed(game, player);
      if (turn !== 1 || !areLivesWritten) continue;
      expectReadable(
        game,
        showsLives,
        () => `${LIVES} lives`,
        "In player 2's turn, their lives should show",
      );
    }
  });

  it('draws the board and the pill of the player whose turn it is', () => {
    const first = (board: string): ExtraDriver => alternate({ board });
    const second = (board: string): ExtraDriver => loseTurn(first(board));
    const games = recolouredTwins({ board: TWO_WALLS, pills: PILING_PILLS }, alternate);
    for (const game of games) {
      loseTurn(game).steerTo(6);
      game.playPill();
    }
    expectOnOneOf(second, games, "In player 2's turn, their board and pill should be drawn");
    for (const game of games) loseTurn(game);
    expectOnOneOf(first, games, "In player 1's next turn, their board and pill should be drawn");
  });

  itHoldsInRandomPlay('alternate');
});
