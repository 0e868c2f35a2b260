import { expect } from 'chai';
import { hint, line, z } from '#rubric';
import { NEW_PROGRESS } from '../contract.ts';
import { advance, AttemptDriver, call, expectNoChange, veteran, win, winnerOf } from './driver.ts';
import { puzzle } from './picture.ts';
import { itHoldsInRandomPlay } from './random-play.ts';

const MOVES = 360;
const ENTRIES = ['X', 'O', '.'] as const;

/** Makes many changes to a few cells, and gives the pictures from the first to the last. */
function scribble(attempt: AttemptDriver): string[] {
  const pictures = [attempt.picture];
  for (let move = 0; move < MOVES; move++) {
    // Some of these repeat the entry before them.
    const turn = move % 7 === 6 ? move - 1 : move;
    attempt.enter(1 + (turn % 2), Math.floor(turn / 2) % 4, ENTRIES[turn % 3] ?? 'X');
    const { picture } = attempt;
    if (picture !== pictures.at(-1)) pictures.push(picture);
  }
  expect(pictures.length, 'enter should change the board').to.be.above(1);
  return pictures;
}

function expectUndo(attempt: AttemptDriver, works: boolean, message: string): void {
  expect([attempt.ask('canUndo'), attempt.ask('undo')], message).to.deep.equal([works, works]);
}

function expectRedo(attempt: AttemptDriver, works: boolean, message: string): void {
  expect([attempt.ask('canRedo'), attempt.ask('redo')], message).to.deep.equal([works, works]);
}

line('undo', 6, 'Milestone 2: undo goes back, one change at a time, to the very start', () => {
  hint(
    'Keep a stack of changes, each with the entry that it replaced. A refused entry is no change.',
  );

  it('retraces every change', () => {
    const attempt = new AttemptDriver(puzzle('X...'));
    for (const picture of scribble(attempt).toReversed().slice(1)) {
      expectUndo(attempt, true, 'canUndo and undo should give true');
      attempt.expectBoard('undo should bring back the board before the latest change', picture);
    }
    expectUndo(attempt, false, 'At the start, canUndo and undo should give false');
  });

  it('goes on after an undo, and after one too many', () => {
    const attempt = new AttemptDriver(puzzle('O...'));
    const topRow = (): string => attempt.picture.slice(0, 4);
    expect(attempt.ask('undo'), 'A new attempt has nothing to undo').to.equal(false);
    attempt.enter(0, 1, 'X');
    attempt.enter(0, 2, 'X');
    attempt.ask('undo');
    attempt.enter(0, 3, 'O');
    expect(topRow(), 'After two entries, an undo and an entry, the top row is wrong').to.equal(
      'OX.O',
    );
    for (const row of ['OX..', 'O...', 'O...']) {
      attempt.ask('undo');
      expect(topRow(), 'undo should take back only the changes that still stand').to.equal(row);
    }
  });

  itHoldsInRandomPlay('undo');
});

line('redo', 3, 'Milestone 2: redo makes undone changes again, until there is a new one', () => {
  hint('Move each undone change to a second stack, and empty that when enter changes the board.');

  it('goes forward through all that was undone', () => {
    const attempt = new AttemptDriver(puzzle('X...'));
    const pictures = scribble(attempt).slice(1);
    // An undo that stops too soon costs `undo` alone.
    let undone = 0;
    while (undone < pictures.length && attempt.ask('undo')) undone++;
    const later = pictures.slice(-undone);
    for (const picture of later) {
      expectRedo(attempt, true, 'canRedo and redo should give true');
      attempt.expectBoard('redo should make the next change again', picture);
    }
    expectRedo(attempt, false, 'At the end, canRedo and redo should give false');
    for (const picture of later.slice(-6, -1).toReversed()) {
      attempt.ask('undo');
      attempt.expectBoard('A change that was redone can be undone', picture);
    }
  });

  it('forgets after a change, but not after a refused entry', () => {
    const attempt = new AttemptDriver(puzzle('X...'));
    attempt.enter(2, 2, 'X');
    expect(attempt.ask('canRedo'), 'Before any undo, there is nothing to redo').to.equal(false);
    for (const entry of ['O', '.'] as const) {
      attempt.enter(1, 1, 'X');
      attempt.enter(1, 2, 'X');
      attempt.ask('undo');
      attempt.ask('undo');
      attempt.enter(3, 3, '.');
      attempt.enter(2, 2, entry === 'O' ? 'X' : 'O');
      expect(
        attempt.ask('canRedo'),
        'An entry that changes nothing should leave the redo',
      ).to.equal(true);
      attempt.enter(2, 2, entry);
      expectRedo(attempt, false, 'A new change leaves nothing to redo');
    }
  });

  itHoldsInRandomPlay('redo');
});

line(
  'experience',
  3,
  'Milestone 2: a win gives width × height / 4 experience, once a puzzle',
  () => {
    hint("Put the win's time in bestMs under its id. That is also how you know that it has paid.");

    it('pays by size', () => {
      for (const [width, height, difficulty, gained] of [
        [6, 6, 'easy', 9],
        [4, 4, 'easy', 4],
        [8, 6, 'normal', 12],
        [10, 14, 'hard', 35],
        [30, 30, 'normal', 225],
      ] as const) {
        const after = advance(
          'recordWin',
          veteran({ experience: 80 }),
          win({ width, height, difficulty }),
        );
        expect(
          after.experience,
          `From 80, a win on ${difficulty} ${width} x ${height} gives the wrong experience`,
        ).to.equal(80 + gained);
      }
    });
    it('pays once for each puzzle', () => {
      const wins = [win({ id: 'a' }), win({ id: 'b' })];
      const again = [90_000, 60_000, 1000].map((ms) => win({ id: 'a', ms }));
      const after = [...wins, ...again].reduce(
        (progress, each) => advance('recordWin', progress, each),
        NEW_PROGRESS,
      );
      expect(
        after.experience,
        'Five 6 x 6 wins on two puzzles, slower and faster, give the wrong experience',
      ).to.equal(18);
    });
    it('leaves the old progress as it was given', () =>
      expectNoChange('recordWin', veteran(), win()));
    it('keeps what was bought', () => {
      const { unlocked, receipts } = advance('recordWin', veteran(), win());
      expect({ unlocked, receipts }, 'A win should leave these alone').to.deep.equal({
        unlocked: ['first'],
        receipts: ['first'],
      });
    });
  },
);

line('level', 3, 'Milestone 2: experience gives a level, and a share of the next', () => {
  hint('Take away 25, then 50, then 75 and so on, for as long as there is enough.');
  const RANK = z.object({ level: z.number(), gained: z.number(), span: z.number() });

  it('follows the curve', () => {
    for (const [experience, level, gained] of [
      [0, 1, 0],
      [24, 1, 24],
      [25, 2, 0],
      [74, 2, 49],
      [75, 3, 0],
      [149, 3, 74],
      [150, 4, 0],
      [249, 4, 99],
      [250, 5, 0],
      [400, 6, 25],
      [1374, 10, 249],
      [1375, 11, 0],
      [30_624, 49, 1224],
      [30_700, 50, 75],
      [281_625, 150, 2250],
    ] as const) {
      expect(call('rankOf', RANK, experience), `rankOf(${experience}) is wrong`).to.deep.equal({
        level,
        gained,
        span: 25 * level,
      });
    }
  });
});

line('percent', 2, 'Milestone 2: a campaign shows what share of it is won', () => {
  hint("Count only the campaign's own puzzles, and round down, so that 100 means all of them.");
  const SUMMARY = z.object({ percent: z.number() });
  const percent = (...won: string[]): number =>
    call('summarise', SUMMARY, winnerOf(...won), ['a', 'b', 'c']).percent;

  it('counts from 0 to 100', () => {
    expect(
      [percent(), percent('b', 'elsewhere'), percent('a', 'c'), percent('a', 'b', 'c')],
      'With 0, 1, 2 and 3 of 3 won, the percentages are wrong',
    ).to.deep.equal([0, 33, 66, 100]);
  });
  it('counts a campaign of any length', () => {
    for (const [won, length, share] of [
      [1, 1, 100],
      [1, 8, 12],
      [6, 7, 85],
      [1, 150, 0],
      [149, 150, 99],
    ] as const) {
      const campaign = Array.from({ length }, (_, index) => `p${index}`);
      const summary = call('summarise', SUMMARY, winnerOf(...campaign.slice(-won)), campaign);
      expect(summary.percent, `With ${won} of ${length} won, the percentage is wrong`).to.equal(
        share,
      );
    }
  });
});
