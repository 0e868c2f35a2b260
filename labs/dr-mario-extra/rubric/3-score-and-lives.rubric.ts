import { expect } from 'chai';
import { budget, expectCountShown, expectReadableNumber, hint, line } from '#rubric';
import { BUTTONS, COLUMNS, KEYS } from '../../dr-mario-basic/contract.ts';
import { ALL_COLUMNS, FAR_VIRUS, LONGEST_MS } from '../../dr-mario-basic/rubric/driver.ts';
import { rowWith } from '../../dr-mario-basic/rubric/picture.ts';
import { LIVES } from '../contract.ts';
import { drawsNextLife } from './drawn.ts';
import {
  FILLING_MS,
  HAND_OVER_MS,
  LONG_GAME_STEPS,
  NO_ROOM_AT_WALL,
  PILING_PILLS,
  start,
  type ExtraDriver,
} from './driver.ts';
import { itHoldsInRandomPlay } from './random-play.ts';

function scoreOf(game: ExtraDriver): number {
  const score = game.snapshot().score ?? expect.fail('The snapshot should have a score');
  expect(score, 'The score should be a whole number').to.equal(Math.round(score));
  return score;
}

/** What the falling pill has earned by the time of the next, which may be on a new board. */
function earnedByPill(game: ExtraDriver, before = scoreOf(game)): number {
  game.waitForLanding();
  game.waitUntil(({ pill }) => pill.length > 0 && game.row <= 1, LONGEST_MS.nextLevel, 50);
  game.expectPill();
  return scoreOf(game) - before;
}

line('score', 5, 'Points rise as viruses go', () => {
  hint("Add points for each virus in a match, draw them, and report them as the snapshot's score.");

  it('rises with each match that kills viruses, the last one too, and shows', () => {
    // The viruses lie deep, which leaves time to read the score while each pill falls.
    const board = '13 y..r...b\n14 y..r...b\n15 y..r...b';
    const game = start({ board, pills: ['RB', 'YB', 'YB', ...PILING_PILLS] });
    expect(scoreOf(game), 'The score at the start').to.equal(0);
    const landing = earnedByPill(start({ board, pills: ['BB'] }));

    let before = 0;
    for (const [viruses, nextColumn] of [
      ['red', 0],
      ['yellow', 6],
      ['last', 3],
    ] as const) {
      expect(
        earnedByPill(game, before),
        `The points for killing the ${viruses} viruses, against those for a plain landing`,
      ).to.be.above(landing);
      before = scoreOf(game);
      game.steerTo(nextColumn);
      expectReadableNumber(
        game,
        () => scoreOf(game),
        'The player should be able to read the score',
      );
    }
  });

  it('rises for a single virus, at either end of its run', () => {
    for (const run of [
      '4 ...R.... 5 ...R.... 6 ...r....',
      '4 ...r.... 5 ...R.... 6 ...R.... 7 ...b....',
    ]) {
      const earnedBy = (pill: string): number =>
        earnedByPill(start({ board: `${run} ${FAR_VIRUS}`, pills: [pill] }));
      expect(
        earnedBy('RY'),
        'The points for one virus, against those for a plain landing',
      ).to.be.above(earnedBy('BY'));
    }
  });

  it('begins at 0 in a second game, if one is offered', () => {
    const board = `${NO_ROOM_AT_WALL} 4 ...r.... 5 ...r.... 6 ...r....`;
    const game = start({ board, pills: ['RY', ...PILING_PILLS], setup: { lives: 1 } });
    earnedByPill(game);
    game.loseLife();
    if (game.snapshot().phase !== 'over' || !game.offers(BUTTONS.start)) return;
    game.beginAgain();
    if (game.phase === 'playing') {
      expect(scoreOf(game), 'The score at the start of a second game').to.equal(0);
    }
  });
});

line('lives', 5, 'The player has three lives; losing the third ends play', () => {
  hint(
    "Where the basic game ends, take a life and clear the way for a new pill. Report 'over' only when none is left. Follow setup.lives.",
  );
  budget(LONG_GAME_STEPS);

  function withLives(board: string, lives?: number): ExtraDriver {
    const game = start({ board, pills: PILING_PILLS, setup: { lives } });
    const setup = lives ? `setup.lives at ${lives}` : 'no setup.lives';
    expect(game.snapshot().lives, `The lives at the start, with ${setup}`).to.equal(lives ?? LIVES);
    return game;
  }

  /** Leaves the pills alone until a life is lost, and checks what follows. */
  function expectLoss(game: ExtraDriver, how: string, withinMs = FILLING_MS): void {
    const { lives: before = 0 } = game.snapshot();
    game.waitUntil(({ lives, phase }) => lives !== before || phase !== 'playing', withinMs);
    expect(game.snapshot().lives, `The lives after a pill settled ${how}`).to.equal(before - 1);
    if (before === 1) {
      game.waitUntil(({ phase }) => phase === 'over', LONGEST_MS.nextPill);
      expect(game.phase, 'The phase, 5 s after the last life').to.equal('over');
      game.wait(LONGEST_MS.row);
      expect(game.snapshot().lives, 'The lives at the end').to.equal(0);
      return;
    }
    game.waitUntil(({ pill }) => pill.length > 0, HAND_OVER_MS, 50);
    expect(game.phase, 'With lives left, the game should go on').to.equal('playing');
    game.expectPill();
    game.expectNoClash('The new pill should have room');
    expect(game.snapshot().lives, 'The lives when the new pill appears').to.equal(before - 1);
  }

  /** The longest from a pill that can't fall to its lost life. */
  const LOSS_MS = 2 * LONGEST_MS.row + HAND_OVER_MS;

  it('plays on twice, and then ends', () => {
    const game = withLives('1 ...r....');
    for (let life = 0; life < LIVES; life++) expectLoss(game, 'in the top row');
    if (!game.offers(BUTTONS.start)) return;
    game.beginAgain();
    if (game.phase === 'playing') {
      expect(game.snapshot().lives, 'The lives in a second game').to.equal(LIVES);
    }
  });

  it("starts with the setup's lives", () => {
    withLives(FAR_VIRUS, 5);
    expectLoss(withLives('1 ...r....', 1), 'in the top row', LOSS_MS);
  });

  it('takes one for the top row in any column, and gives a pill that can be steered', () => {
    for (const column of ALL_COLUMNS.slice(0, -1)) {
      const game = withLives(rowWith(1, column === COLUMNS - 2 ? column + 1 : column, 'r'));
      game.steerTo(column);
      expectLoss(game, `in the top row, in columns ${column} and ${column + 1}`, LOSS_MS);
      const [key, beside, columns] = column < 3 ? [KEYS.right, 5, [4, 5]] : [KEYS.left, 2, [2, 3]];
      if (game.snapshot().board.some((cell) => cell.row <= 1 && cell.column === beside)) continue;
      game.tap(key);
      expect(game.columns, `The new pill's columns after ${key}`).to.deep.equal(columns);
    }
  });

  it('sends another pill when the first of the next life has landed', () => {
    const game = withLives(`${NO_ROOM_AT_WALL} 4 ...r....`);
    game.steerTo(0);
    expectLoss(game, 'in the top row', LOSS_MS);
    // The board of the next life may leave the pill no room.
    if (game.freeRows < 2) return;
    game.waitForLanding();
    game.waitUntil(({ pill }) => pill.length > 0, LONGEST_MS.nextLevel);
    game.expectPill();
  });

  it('takes one for an upright pill that reaches the top row', () => {
    for (const turns of [1, 3]) {
      const game = withLives('2 ..r.....');
      game.waitForRow(1, 1);
      game.tap(KEYS.turn, turns);
      game.steerTo(2);
      // A game may turn its pills downwards, and then this one misses the top row.
      if (game.row === 0 && game.freeRows === 0) {
        expectLoss(game, 'upright in rows 0 and 1', LOSS_MS);
      }
    }
  });

  it('takes none for a pill in row 1, or for a cleared board', () => {
    const game = withLives('2 r..r.... 3 ...r.... 4 ...r....');
    game.steerTo(0);
    game.playPill();
    expect(game.snapshot().lives, 'The lives after a pill settled in row 1').to.equal(LIVES);

    const cured = start({ board: '4 ...r.... 5 ...r.... 6 ...r....', pills: ['RY'] });
    cured.waitForLanding();
    cured.waitUntil(({ pill }) => pill.length > 0, LONGEST_MS.nextLevel);
    expect(cured.snapshot().lives, 'The lives in level 2').to.be.at.least(LIVES);
  });

  it('shows the lives, before one is lost and after', () => {
    const pair = (): [ExtraDriver, ExtraDriver] => [
      withLives(NO_ROOM_AT_WALL, 3),
      withLives(NO_ROOM_AT_WALL, 2),
    ];
    const atFirst = expectCountShown(pair(), 3, 'lives');
    const games = pair();
    for (const game of games) {
      game.steerTo(0);
      expectLoss(game, 'in the top row', LOSS_MS);
    }
    expectCountShown(games, 2, 'lives', atFirst);
  });

  it('draws the board and the pill of the next life', () => {
    withLives(FAR_VIRUS);
    drawsNextLife();
  });

  itHoldsInRandomPlay('lives');
});
