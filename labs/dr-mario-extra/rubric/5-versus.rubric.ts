import { expect } from 'chai';
import { expectReadable, hint, line, seeds } from '#rubric';
import { CLEAR_ROWS, COLUMNS, KEYS, VIRUSES } from '../../dr-mario-basic/contract.ts';
import {
  FAR_VIRUS,
  LATER_PILLS,
  LONGEST_MS,
  SHORTEST_ROW_MS,
} from '../../dr-mario-basic/rubric/driver.ts';
import { cellsIn, pictureOf, rowWith } from '../../dr-mario-basic/rubric/picture.ts';
import { WASD, type PlayerNumber } from '../contract.ts';
import { HAND_OVER_MS, recolouredTwins, type ExtraDriver } from './driver.ts';
import { isSaidOfOther, otherThan } from './player-names.ts';
import { columnOf, expectOnBothSides, KEYS_OF, PLAYERS, sideOf, steer, versus } from './versus.ts';
import { itHoldsInRandomPlay } from './random-play.ts';

/** Red on the left wall makes a match, and any pill on the right wall just lands. */
const WALLS = {
  board: '4 r......b\n5 r.......\n6 r.......',
  pills: ['RY', 'BY', 'RR', ...LATER_PILLS],
};
/** The longest from a pill's appearance on that board to the next one's. */
const PILL_MS = 5 * LONGEST_MS.row + LONGEST_MS.nextPill;

function columnsOf(game: ExtraDriver): number[] {
  return PLAYERS.map((player) => columnOf(game, player));
}

function rowOf(game: ExtraDriver, player: PlayerNumber): number {
  return Math.min(...sideOf(game, player).pill.map(({ row }) => row));
}

function pillsOf(game: ExtraDriver): string[] {
  return PLAYERS.map((player) => pictureOf(sideOf(game, player).pill));
}

/**
 * Steers each player's first pills to these columns, each as it comes. It gives each board as the
 * next pill found it, since one player may be a pill ahead of the other.
 */
function play(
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

line('versus', 20, 'Two players at once, on two boards', () => {
  hint(
    "Make two of whatever holds one player's board and pill. Give both every tick, and each its own keys. Draw the second with g.translate().",
  );

  it('deals two boards', () => {
    for (const seed of seeds(4)) {
      const game = versus({ seed });
      for (const player of PLAYERS) {
        const rows = sideOf(game, player).board.map(({ row }) => row);
        expect(rows.length, `The viruses on player ${player}'s board`).to.equal(VIRUSES);
        expect(Math.min(...rows), 'The highest row with a virus').to.be.at.least(CLEAR_ROWS);
      }
    }
  });

  it('lets both pills fall, each at a fair pace', () => {
    const game = versus({ board: FAR_VIRUS });
    game.wait(LONGEST_MS.row + 100);
    for (const player of PLAYERS) {
      expect(rowOf(game, player), `The row of player ${player}'s pill after 2.1 s`).to.be.within(
        1,
        LONGEST_MS.row / SHORTEST_ROW_MS + 1,
      );
    }
  });

  it('gives each player their own keys, as far as each wall', () => {
    const game = versus({ board: FAR_VIRUS });
    const expected = { 1: 3, 2: 3 };
    for (const [way, presses, column] of [
      ['left', 1, 2],
      ['left', 3, 0],
      ['right', COLUMNS, COLUMNS - 2],
    ] as const) {
      for (const player of PLAYERS) {
        const key = KEYS_OF[player][way];
        game.tap(key, presses);
        expected[player] = column;
        expect(
          columnsOf(game),
          `The left columns of the two pills after ${presses} x ${key}`,
        ).to.deep.equal([expected[1], expected[2]]);
      }
    }
  });

  it('takes the keys of both at once', () => {
    const game = versus({ board: FAR_VIRUS });
    game.hold(WASD.right);
    game.hold(KEYS.left);
    game.wait(1);
    game.release(WASD.right);
    game.release(KEYS.left);
    game.wait(1);
    expect(columnsOf(game), 'The columns after D and the left arrow together').to.deep.equal([
      4, 2,
    ]);
  });

  it('leaves a pill alone while the other player holds a key', () => {
    for (const player of PLAYERS) {
      const other = otherThan(player);
      const [game, twin] = [
        versus({ board: FAR_VIRUS, pills: ['RY'] }),
        versus({ board: FAR_VIRUS, pills: ['RY'] }),
      ];
      for (const key of [KEYS_OF[other].left, KEYS_OF[other].down]) {
        game.hold(key);
        for (const each of [game, twin]) {
          each.wait(450);
          each.tap(KEYS_OF[player].right);
          each.wait(300);
        }
        expect(
          pictureOf(sideOf(game, player).pill),
          `Player ${player}'s pill, while player ${other} holds ${key}`,
        ).to.equal(pictureOf(sideOf(twin, player).pill));
        game.release(key);
      }
    }
  });

  it('lets each player turn their own pill', () => {
    const game = versus({ board: FAR_VIRUS });
    const areUpright = (): boolean[] =>
      PLAYERS.map((player) => sideOf(game, player).pill).map(([a, b]) => a?.column === b?.column);
    game.waitForRow(2);
    game.tap(WASD.turn);
    expect(areUpright(), 'Whether each pill is upright after W').to.deep.equal([true, false]);
    game.tap(KEYS.turn);
    expect(areUpright(), 'Whether each is upright after the up arrow').to.deep.equal([true, true]);
  });

  for (const player of PLAYERS) {
    const other = otherThan(player);
    const plan = (own: number[], others: number[]): Record<PlayerNumber, number[]> =>
      player === 1 ? { 1: own, 2: others } : { 1: others, 2: own };

    it(`lets player ${player} make a match, on their own board alone`, () => {
      const boards = play(versus(WALLS), plan([0, 6], [6, 0]));
      expect(
        boards[player],
        `Player ${player}'s board, after a match on the left and a pill on the right`,
      ).to.equal(pictureOf(cellsIn('3 ......BY 4 .......b 15 .Y......')));
      expect(
        boards[other],
        `Player ${other}'s board, after a pill on the right and one on the left`,
      ).to.equal(pictureOf(cellsIn(`3 BY....RY ${WALLS.board}`)));
    });

    it(`lets player ${player} win by outlasting the other, in any column`, () => {
      for (const column of [0, 3, 6]) {
        const board = rowWith(1, column === 6 ? 7 : column, 'r');
        const game = versus({ board, pills: LATER_PILLS, setup: { lives: 1 } });
        if (column === 3) steer(game, player, 5);
        else steer(game, other, column);
        game.waitUntil(({ phase }) => phase === 'over', 2 * LONGEST_MS.row + HAND_OVER_MS);
        expect(
          game.phase,
          `The phase, after player ${other}'s pill settled in the top row`,
        ).to.equal('over');
        expect(game.snapshot().winner, 'The winner').to.equal(player);
        if (column > 0) continue;
        const wins = (name: string): string =>
          `${name} (wins|won|is the winner)|winner( is)?\\W+${name}`;
        expectReadable(
          game,
          (words) => !isSaidOfOther(words, player, wins),
          () => `"Player ${player} wins"`,
          'The screen should name the right winner',
        );
      }
    });
  }

  it("draws each player's pill on their own board, flat or upright", () => {
    const games = recolouredTwins(
      { board: '14 .y...... 15 r......b', pills: ['RY', ...LATER_PILLS] },
      versus,
    );
    for (const upright of PLAYERS) {
      for (const game of games) {
        game.waitForRow(1, 50);
        for (const player of upright === 1 ? ([1] as const) : PLAYERS) {
          game.tap(KEYS_OF[player].turn);
        }
        steer(game, upright, 7 - upright);
        steer(game, otherThan(upright), 3 * upright - 3);
      }
      expectOnBothSides(games, 'pill and viruses should be drawn in their cells', (pieces) =>
        pieces.misdrawn(),
      );
    }
  });

  it("draws each player's own board as it changes", () => {
    const games = recolouredTwins(WALLS, versus);
    for (const game of games) play(game, { 1: [6], 2: [0] });
    expectOnBothSides(games, 'board should be drawn as the snapshot has it', (pieces) =>
      pieces.misdrawn(),
    );
  });

  it('pauses both, and goes on', () => {
    const game = versus({ board: FAR_VIRUS });
    game.waitForRow(1);
    game.pause();
    const before = pillsOf(game);
    for (const keys of [WASD, KEYS]) for (const key of [keys.left, keys.turn]) game.tap(key);
    game.wait(1.5 * LONGEST_MS.row);
    expect(pillsOf(game), 'Both pills should stay where they are').to.deep.equal(before);

    const rows = PLAYERS.map((player) => rowOf(game, player));
    game.resume();
    game.wait(LONGEST_MS.row + 100);
    for (const [index, player] of PLAYERS.entries()) {
      expect(
        rowOf(game, player),
        `The row of player ${player}'s pill, 2 s after the pause`,
      ).to.be.within((rows[index] ?? 0) + 1, 15);
    }
  });

  it('hides both pills in a pause', () => {
    const withPill = (pill: string): ExtraDriver =>
      versus({ board: FAR_VIRUS, pills: [pill, ...LATER_PILLS] });
    const games = [withPill('RY'), withPill('YB')] as const;
    for (const game of games) {
      game.waitForRow(2);
      game.pause();
    }
    expectOnBothSides(games, 'pill should not show in a pause', (pieces) => pieces.unhidden());
  });

  itHoldsInRandomPlay('versus');
});
