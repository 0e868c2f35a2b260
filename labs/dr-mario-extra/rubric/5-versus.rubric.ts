import { expect } from 'chai';
import { hint, line, seeds } from '#rubric';
import { CLEAR_ROWS, COLUMNS, KEYS, VIRUSES } from '../../dr-mario-basic/contract.ts';
import { FAR_VIRUS, LONGEST_MS, SHORTEST_ROW_MS } from '../../dr-mario-basic/rubric/driver.ts';
import { cellsIn, pictureOf } from '../../dr-mario-basic/rubric/picture.ts';
import { WASD, type PlayerNumber } from '../contract.ts';
import type { ExtraDriver } from './driver.ts';
import { otherThan } from './player-names.ts';
import { expectBothShown } from './versus-drawn.ts';
import { columnOf, KEYS_OF, outlast, play, PLAYERS, sideOf, versus, WALLS } from './versus.ts';
import { itHoldsInRandomPlay } from './random-play.ts';

function columnsOf(game: ExtraDriver): number[] {
  return PLAYERS.map((player) => columnOf(game, player));
}

function rowOf(game: ExtraDriver, player: PlayerNumber): number {
  return Math.min(...sideOf(game, player).pill.map(({ row }) => row));
}

function pillsOf(game: ExtraDriver): string[] {
  return PLAYERS.map((player) => pictureOf(sideOf(game, player).pill));
}

// The frames here are drawn only to see that nothing throws. `graphics` looks at them.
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
      const scene = { board: FAR_VIRUS, pills: ['RY'] };
      const [game, twin] = [versus(scene), versus(scene)];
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
    game.frame();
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
      for (const column of [0, 3, 6]) outlast(player, column).frame();
    });
  }

  it('shows something of each player', expectBothShown);

  it('pauses both, and goes on', () => {
    const game = versus({ board: FAR_VIRUS });
    game.waitForRow(1);
    game.pause();
    game.frame();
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

  itHoldsInRandomPlay('versus');
});
