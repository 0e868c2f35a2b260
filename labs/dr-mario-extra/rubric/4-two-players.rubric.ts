import { expect } from 'chai';
import { budget, expectDifferentFrames, hint, line } from '#rubric';
import { KEYS, VIRUSES } from '../../dr-mario-basic/contract.ts';
import { FAR_VIRUS, LONGEST_MS } from '../../dr-mario-basic/rubric/driver.ts';
import { cellsIn, pictureOf } from '../../dr-mario-basic/rubric/picture.ts';
import { CONTROLS, WASD, type Side } from '../contract.ts';
import {
  FILLING_MS,
  HAND_OVER_MS,
  LONG_GAME_STEPS,
  open,
  type ExtraDriver,
  type ExtraScene,
} from './driver.ts';

line('alternate', 10, 'Two players take turns, changing when a life is lost', () => {
  hint(
    'Keep the lives of each player. When one is lost, hand the arrow keys to the other player, and report whose turn it is.',
  );
  budget(LONG_GAME_STEPS);

  /** Lets the player lose a life, and waits for the other's first pill. */
  function loseTurn(game: ExtraDriver): void {
    const { player, lives } = game.snapshot();
    game.waitUntil(
      (now) => now.player !== player || now.lives !== lives || now.phase !== 'playing',
      FILLING_MS,
    );
    game.waitUntil(
      (now) => now.phase === 'over' || (now.player !== player && now.pill.length > 0),
      HAND_OVER_MS,
    );
  }

  function turnOf(game: ExtraDriver): string {
    const { phase, player, lives } = game.snapshot();
    return phase === 'playing' ? `player ${player}, lives: ${lives}` : phase;
  }

  it('changes player with each life, until both have none', () => {
    const game = open({ board: '1 ...r....', pills: ['BY'] }).beginWith(CONTROLS.alternate);
    const turns = [3, 2, 1].flatMap((lives) =>
      [1, 2].map((player) => `player ${player}, lives: ${lives}`),
    );
    for (const [index, turn] of turns.entries()) {
      expect(turnOf(game), `Turn ${index + 1}`).to.equal(turn);
      loseTurn(game);
    }
    expect(turnOf(game), 'After the sixth turn').to.equal('over');
  });

  it('keeps the turn until a life is lost, and then gives player 2 the keys', () => {
    const game = open({ board: '2 ...r....', pills: ['BY', 'YB'] }).beginWith(CONTROLS.alternate);
    game.playPill();
    expect(turnOf(game), 'After an ordinary landing').to.equal('player 1, lives: 3');
    loseTurn(game);
    expect(turnOf(game), 'After a lost life').to.equal('player 2, lives: 3');
    game.tap(KEYS.right);
    expect(game.columns, "The columns of player 2's pill after one press of right").to.deep.equal([
      4, 5,
    ]);
    game.expectWords(/\b(player|p)\s*(2|two)\b/i, 'Player 2', 'The screen should name the player');
  });
});

function rivalOf(game: ExtraDriver): Side {
  return game.snapshot().rival ?? expect.fail("The snapshot should have player 2's side as rival");
}

function versus(scene: ExtraScene): ExtraDriver {
  const game = open(scene).beginWith(CONTROLS.versus);
  expect(rivalOf(game).pill.length, "Player 2's pill should appear with player 1's").to.equal(2);
  return game;
}

/** The left column of each player's pill. */
function columnsOf(game: ExtraDriver): number[] {
  return [game.snapshot(), rivalOf(game)].map(({ pill }) =>
    Math.min(...pill.map(({ column }) => column)),
  );
}

line('versus', 20, 'Two players at once, on two boards', () => {
  hint(
    "Make two of whatever holds one player's board and pill. Give both every tick, and each its own keys. Draw the second with g.translate().",
  );

  it('deals two boards, and lets both pills fall', () => {
    const game = versus({});
    const sides = (): Side[] => [game.snapshot(), rivalOf(game)];
    const haveFallen = (): boolean[] => sides().map(({ pill }) => pill.some(({ row }) => row > 0));
    expect(
      sides().map(({ board }) => board.length),
      'The viruses on the two boards',
    ).to.deep.equal([VIRUSES, VIRUSES]);
    game.waitUntil(() => haveFallen().every(Boolean), LONGEST_MS.row + 100);
    expect(haveFallen(), 'Whether each pill has left the top row').to.deep.equal([true, true]);
  });

  it('gives each player their own keys, even while the other holds one', () => {
    const game = versus({ board: FAR_VIRUS });
    game.tap(WASD.left);
    expect(columnsOf(game), 'The columns of the two pills after A').to.deep.equal([2, 3]);
    game.tap(KEYS.right);
    expect(columnsOf(game), 'The columns after the right arrow').to.deep.equal([2, 4]);
    game.hold(WASD.right);
    game.hold(KEYS.left);
    game.wait(1);
    game.release(WASD.right);
    game.release(KEYS.left);
    game.wait(1);
    expect(columnsOf(game), 'The columns after D and the left arrow together').to.deep.equal([
      3, 3,
    ]);
  });

  it('lets each player turn their own pill', () => {
    const game = versus({ board: FAR_VIRUS });
    const areUpright = (): boolean[] =>
      [game.snapshot(), rivalOf(game)].map(({ pill: [a, b] }) => a?.column === b?.column);
    game.waitForRow(2);
    game.tap(WASD.turn);
    expect(areUpright(), 'Whether each pill is upright after W').to.deep.equal([true, false]);
    game.tap(KEYS.turn);
    expect(areUpright(), 'Whether each is upright after the up arrow').to.deep.equal([true, true]);
  });

  it('lands and matches on each board by itself', () => {
    const reds = '4 ...r....\n5 ...r....\n6 ...r....';
    const game = versus({ board: `${reds}\n4 .....yb.\n4 ....b...`, pills: ['RY', 'BB', 'YY'] });
    game.tap(WASD.right, 2);
    const expected = [`3 .....RY.\n${reds}\n4 ....byb.`, '3 ....Y...\n4 ....byb.'].map((picture) =>
      pictureOf(cellsIn(picture)),
    );
    const seen = ['', ''];
    // One player's next pill may land before the other's board has come to rest.
    game.waitUntil(
      (first) => {
        for (const [index, { board }] of [first, rivalOf(game)].entries()) {
          if (seen[index] !== expected[index]) seen[index] = pictureOf(board);
        }
        return seen.join() === expected.join();
      },
      5 * LONGEST_MS.row + LONGEST_MS.nextPill,
    );
    expect(seen[0], "Player 1's board, where the pill was moved aside").to.equal(expected[0]);
    expect(seen[1], "Player 2's board, where it made a match").to.equal(expected[1]);
  });

  it("draws each player's pill", () => {
    for (const keys of [WASD, KEYS]) {
      const [left, right] = [versus({ board: FAR_VIRUS }), versus({ board: FAR_VIRUS })];
      left.tap(keys.left);
      right.tap(keys.right);
      for (const game of [left, right]) game.wait(300);
      expectDifferentFrames(left.frame(), right.frame(), `A move with ${keys.left} should show`);
    }
  });

  it('pauses both', () => {
    const game = versus({ board: FAR_VIRUS });
    game.pause();
    const pills = (): string[] => [pictureOf(game.pill), pictureOf(rivalOf(game).pill)];
    const before = pills();
    game.wait(1.5 * LONGEST_MS.row);
    expect(pills(), 'Both pills should stay where they are').to.deep.equal(before);
  });

  for (const [winner, keys] of [
    [1, WASD],
    [2, KEYS],
  ] as const) {
    it(`lets player ${winner} win by outlasting the other`, () => {
      const game = versus({ board: '1 ...r....', pills: ['BY', 'YB', 'RR'], setup: { lives: 1 } });
      game.tap(keys.right, 2);
      game.waitUntil(({ phase }) => phase === 'over', 2 * LONGEST_MS.row + HAND_OVER_MS);
      expect(game.phase, "The phase, after the other's pill settled in the top row").to.equal(
        'over',
      );
      expect(game.snapshot().winner, 'The winner').to.equal(winner);
    });
  }
});
