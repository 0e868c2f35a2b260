import { expect } from 'chai';
import { hint, line } from '#rubric';
import { BUTTONS, KEYS } from '../../dr-mario-basic/contract.ts';
import { LONGEST_MS } from '../../dr-mario-basic/rubric/driver.ts';
import { CONTROLS, type HighScore } from '../contract.ts';
import { HAND_OVER_MS, open, type ExtraDriver } from './driver.ts';

const PLACES = { atLeast: 3, atMost: 10 };

/** A red pill clears the viruses at either wall. Two that nobody steers end the game. */
const SHORT_GAME = {
  board: '2 ...b....\n3 rr....rr\n4 rr....rr\n5 rr....rr',
  pills: ['RR', 'RR', 'YY', 'RR'],
  setup: { lives: 1 },
};

function offers(game: ExtraDriver, id: string): boolean {
  return game.waitUntil(() => game.control(id) !== undefined, LONGEST_MS.nextPill, 500);
}

/** Plays a game in which so many pills make a match, and gives its score. */
function playGame(game: ExtraDriver, matches: 1 | 2): number {
  // After a game, Start may lead to the first screen.
  for (let presses = 0; presses < 2 && game.phase !== 'playing'; presses++) {
    offers(game, BUTTONS.start);
    game.pressButton(BUTTONS.start);
    game.waitUntil(
      ({ pill, phase }) => phase === 'playing' && pill.length > 0,
      LONGEST_MS.nextPill,
      50,
    );
  }
  for (const key of [KEYS.left, KEYS.right].slice(0, matches)) {
    game.tap(key, 3);
    game.playPill();
  }
  const withinMs = 5 * LONGEST_MS.row + LONGEST_MS.nextPill + HAND_OVER_MS;
  game.waitUntil(({ phase }) => phase === 'over', withinMs, 1000);
  expect(game.phase, 'With one life, a pill in the top row should end the game').to.equal('over');
  const { score = 0 } = game.snapshot();
  expect(score, "The snapshot's score when the game is over").to.be.above(0);
  return score;
}

function sign(game: ExtraDriver, name: string): void {
  offers(game, CONTROLS.name);
  expect(game.control(CONTROLS.name)?.kind, `The control '${CONTROLS.name}'`).to.equal('text');
  game.use(CONTROLS.name, name);
  game.wait(1);
  game.pressButton(CONTROLS.save);
  game.wait(1);
}

function playAndSign(game: ExtraDriver, matches: 1 | 2, name: string): HighScore {
  const score = playGame(game, matches);
  sign(game, name);
  return { name, score };
}

function expectTable(game: ExtraDriver, entries: readonly HighScore[], message: string): void {
  const rows = (table: readonly HighScore[] = []): string =>
    table.map(({ name, score }) => `${name} ${score}`).join('\n') || '(empty)';
  expect(rows(game.snapshot().highScores), message).to.equal(rows(entries));
}

line('high-scores', 4, 'A table of the top few scores, with a name entered', () => {
  hint(
    "When the game is over, offer a 'text' control and a button, with the ids in CONTROLS. On the button, add the entry, sort the table and cut it short.",
  );

  it('shows each name with its score, best first', () => {
    const game = open(SHORT_GAME);
    const low = playAndSign(game, 1, 'ZOË');
    expectTable(game, [low], 'The table after one game');
    const high = playAndSign(game, 2, '<B>');
    expectTable(game, [high, low], 'The table after a better game');
    for (const { name, score } of [high, low]) {
      game.expectWords(new RegExp(name), name, 'The player should be able to read each name');
      game.expectNumber(score, 'The player should be able to read each score');
    }
  });

  it('keeps only the top few', () => {
    const game = open(SHORT_GAME);
    const best = playAndSign(game, 2, 'TOP');
    const length = (): number => game.snapshot().highScores?.length ?? 0;
    for (let games = 1; games === length() && games <= PLACES.atMost; games++) {
      playGame(game, 1);
      if (offers(game, CONTROLS.name)) sign(game, `N${games}`);
    }
    expect(length(), 'The entries in a full table').to.be.within(PLACES.atLeast, PLACES.atMost);
    expect(game.snapshot().highScores?.[0], 'The first entry').to.deep.equal(best);
  });
});

line('saved-scores', 6, 'That table survives closing the game', () => {
  hint(
    'Keep the table in a SaveFile on services.storage: load() it at the start, and update() it with each entry.',
  );

  it('finds the table again on the next visit, and adds to it', () => {
    const visit = (storage: string): ExtraDriver => open({ ...SHORT_GAME, storage });
    const first = playAndSign(visit('home'), 2, 'ZOË');
    const second = visit('home');
    expectTable(second, [first], 'The table on the first screen of a second visit');
    const next = playAndSign(second, 1, 'SAM');
    expectTable(visit('home'), [first, next], 'The table on a third visit');
    expectTable(visit('elsewhere'), [], 'The table in another browser');
  });
});
