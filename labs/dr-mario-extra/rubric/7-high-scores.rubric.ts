import { expect } from 'chai';
import { boundsOf, expectReadable, hint, line, numbersIn, PictureError } from '#rubric';
import { BUTTONS } from '../../dr-mario-basic/contract.ts';
import { LONGEST_MS } from '../../dr-mario-basic/rubric/driver.ts';
import { CONTROLS, type HighScore } from '../contract.ts';
import { HAND_OVER_MS, open, type ExtraDriver } from './driver.ts';
import { itHoldsInRandomPlay } from './random-play.ts';

const PLACES = { atLeast: 3, atMost: 10 };

/**
 * A red pill makes a match in each of `TARGETS` in turn: the first kills one virus, and each other
 * six. So scores can differ in their number of digits. Two pills that nobody steers end the game.
 */
const SHORT_GAME = {
  board: `
     2 ...b....
     3 rr...Rrr
     4 rr...Rrr
     5 rr...rrr
     7 rr....rr
     8 rr....rr
     9 rr....rr
    11 rr......
    12 rr......
    13 rr......`,
  pills: [...Array<string>(6).fill('RR'), 'YY', 'RR'],
  setup: { lives: 1 },
};
const TARGETS = [4, 0, 6, 0, 6, 0];

/** Plays a game in which so many pills make a match, and gives its score. */
function playGame(game: ExtraDriver, matches: number): number {
  game.beginAgain();
  game.expectBoard('Each new game should begin on setup.board', SHORT_GAME.board);
  expect(game.snapshot().score, 'The score at the start of each game').to.equal(0);
  for (const column of TARGETS.slice(0, matches)) {
    game.steerTo(column);
    game.playPill();
  }
  const { score: earned = 0 } = game.snapshot();
  const withinMs = 5 * LONGEST_MS.row + LONGEST_MS.nextPill + HAND_OVER_MS;
  game.waitUntil(({ phase }) => phase === 'over', withinMs, 500);
  expect(game.phase, 'With one life, a pill in the top row should end the game').to.equal('over');
  const { score = 0 } = game.snapshot();
  if (matches > 0) {
    expect(score, "The snapshot's score when the game is over").to.be.at.least(Math.max(1, earned));
  }
  return score;
}

/** Types a name letter by letter, and saves it. */
function sign(game: ExtraDriver, name: string): void {
  game.offers(CONTROLS.name);
  expect(game.control(CONTROLS.name)?.kind, `The control '${CONTROLS.name}'`).to.equal('text');
  for (let length = 1; length <= name.length; length++) {
    game.use(CONTROLS.name, name.slice(0, length));
    game.wait(1);
  }
  game.pressButton(CONTROLS.save);
  game.wait(1);
}

function playAndSign(game: ExtraDriver, matches: number, name: string): HighScore {
  const score = playGame(game, matches);
  sign(game, name);
  return { name, score };
}

function tableOf(game: ExtraDriver): readonly HighScore[] {
  return game.snapshot().highScores ?? [];
}

function rowsOf(table: readonly HighScore[]): string {
  return table.map(({ name, score }) => `${name} ${score}`).join('\n') || '(empty)';
}

function expectTable(game: ExtraDriver, entries: readonly HighScore[], message: string): void {
  expect(rowsOf(tableOf(game)), message).to.equal(rowsOf(entries));
}

/** Each entry of the snapshot's table can be read, and none lies above a better one. */
function expectTableShown(game: ExtraDriver, latest: string): void {
  const table = tableOf(game);
  const isShown = (words: string): boolean =>
    table.every(({ name, score }) => words.includes(name) && numbersIn(words).includes(score));
  const { visible, frame } = expectReadable(
    game,
    isShown,
    () => rowsOf(table).replaceAll('\n', ', '),
    "The player should be able to read each entry's name and score",
  );
  // The latest name may also stand in a greeting.
  const rows = table.flatMap(({ name, score }) => {
    const marks = visible.filter(({ text }) => text?.words.includes(name));
    return marks.length === 1 && name !== latest
      ? marks.map((mark) => ({ name, score, box: boundsOf(mark) }))
      : [];
  });
  for (const better of rows) {
    const worse = rows.find(
      ({ score, box }) =>
        score < better.score &&
        box.bottom < better.box.bottom - 2 &&
        box.left < better.box.right &&
        better.box.left < box.right,
    );
    if (!worse) continue;
    throw new PictureError(
      'The table should be drawn best first',
      `${better.name} above ${worse.name}`,
      `${worse.name} above ${better.name}`,
      {
        frame,
        places: [better.box, worse.box],
        caption: 'The outlined entries should change places',
      },
    );
  }
}

line('high-scores', 4, 'A table of the top few scores, with a name entered', () => {
  hint(
    "When the game is over, offer a 'text' control and a button, with the ids in CONTROLS. On the button, add the entry, sort the table and cut it short.",
  );

  it('shows each name with its score, best first', () => {
    const game = open(SHORT_GAME);
    expectTable(game, [], 'The table at first');
    const low = { name: 'ZOË', score: playGame(game, 1) };
    expectTable(game, [], 'The table before the name is saved');
    sign(game, low.name);
    // A second click on a button that is still there must not add the entry again.
    const save = game.control(CONTROLS.save);
    if (save?.kind === 'button' && !save.disabled) game.use(CONTROLS.save);
    expectTable(game, [low], 'The table after one game');
    expectTableShown(game, low.name);
    const high = playAndSign(game, TARGETS.length, '<B>');
    expectTable(game, [high, low], 'The table after a better game');
    const middle = playAndSign(game, 2, 'K9Q');
    expectTable(game, [high, middle, low], 'The table after a game between those two');
    expectTableShown(game, middle.name);
  });

  it('keeps only the top few, with equal scores apart', () => {
    const game = open(SHORT_GAME);
    const second = playAndSign(game, 2, 'KIM');
    for (let games = 1; games === tableOf(game).length && games <= PLACES.atMost; games++) {
      playGame(game, 1);
      if (game.offers(CONTROLS.name)) sign(game, `QX${String.fromCodePoint(64 + games)}`);
    }
    const { length } = tableOf(game);
    expect(length, 'The entries in a full table').to.be.within(PLACES.atLeast, PLACES.atMost);
    expect(tableOf(game)[0], 'The first entry').to.deep.equal(second);

    const best = playAndSign(game, 3, 'ZED');
    expect(
      rowsOf(tableOf(game).slice(0, 2)),
      'The top of a full table after a better game',
    ).to.equal(rowsOf([best, second]));
    expect(tableOf(game).length, 'The entries in that table').to.equal(length);
    expectTableShown(game, best.name);
  });

  it('offers a new game after one with no match', () => {
    const game = open(SHORT_GAME);
    playGame(game, 0);
    if (!game.offers(BUTTONS.start)) sign(game, 'NIL');
    playGame(game, 1);
  });

  itHoldsInRandomPlay('high-scores');
});

line('saved-scores', 6, 'That table survives closing the game', () => {
  hint(
    'Keep the table in a SaveFile on services.storage: load() it at the start, and update() it with each entry.',
  );

  it('finds the table again on each visit, and adds to it', () => {
    const visit = (storage: string): ExtraDriver => open({ ...SHORT_GAME, storage });
    const middle = playAndSign(visit('home'), 2, 'ZOË');
    const second = visit('home');
    expectTable(second, [middle], 'The table on the first screen of a second visit');
    const entries = [middle, playAndSign(second, 1, 'SAM'), playAndSign(second, 3, '<B>')];
    const table = tableOf(second);
    const byName = (list: readonly HighScore[]): string =>
      rowsOf(list.toSorted((a, b) => (a.name < b.name ? -1 : 1)));
    expect(byName(table), 'The entries after two more games').to.equal(byName(entries));
    const third = visit('home');
    expectTable(third, table, 'The table on a third visit');
    third.beginWith();
    expectTable(visit('home'), table, 'The table after a visit that ended in mid-game');
    expectTable(visit('elsewhere'), [], 'The table in another browser');
  });
});
