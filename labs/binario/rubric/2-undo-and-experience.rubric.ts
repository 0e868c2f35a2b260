import { expect } from 'chai';
import { hint, line, testRandom, z } from '#rubric';
import { NEW_PROGRESS } from '../contract.ts';
import { advance, AttemptDriver, call, veteran, win, winnerOf } from './driver.ts';
import { puzzle } from './picture.ts';

const MOVES = 150;

/** Makes many changes to a few cells, and gives the pictures from the first to the last. */
function scribble(attempt: AttemptDriver): string[] {
  const random = testRandom();
  const pictures = [attempt.picture];
  for (let move = 0; move < MOVES; move++) {
    attempt.enter(
      random.integer(0, 1),
      random.integer(0, 3),
      random.pick(['X', 'O', '.'] as const),
    );
    const { picture } = attempt;
    if (picture !== pictures.at(-1)) pictures.push(picture);
  }
  expect(pictures.length, 'enter should change the board').to.be.above(1);
  return pictures;
}

line('undo', 6, 'Milestone 2: undo goes back, one change at a time, to the very start', () => {
  hint(
    'Keep a stack of changes, each with the entry that it replaced. A refused entry is no change.',
  );

  it('retraces every change', () => {
    const attempt = new AttemptDriver(puzzle('X...'));
    for (const picture of scribble(attempt).toReversed().slice(1)) {
      expect(
        [attempt.ask('canUndo'), attempt.ask('undo')],
        'canUndo and undo should give true',
      ).to.deep.equal([true, true]);
      expect(attempt.picture, 'undo should bring back the board before the latest change').to.equal(
        picture,
      );
    }
    expect(
      [attempt.ask('canUndo'), attempt.ask('undo')],
      'At the start, canUndo and undo should give false',
    ).to.deep.equal([false, false]);
  });
});

line('redo', 3, 'Milestone 2: redo makes undone changes again, until there is a new one', () => {
  hint('Move each undone change to a second stack, and empty that when enter changes the board.');

  it('goes forward through all that was undone', () => {
    const attempt = new AttemptDriver(puzzle('X...'));
    const later = scribble(attempt).slice(1);
    for (const _ of later) attempt.ask('undo');
    for (const picture of later) {
      expect(
        [attempt.ask('canRedo'), attempt.ask('redo')],
        'canRedo and redo should give true',
      ).to.deep.equal([true, true]);
      expect(attempt.picture, 'redo should make the next change again').to.equal(picture);
    }
    expect(
      [attempt.ask('canRedo'), attempt.ask('redo')],
      'At the end, canRedo and redo should give false',
    ).to.deep.equal([false, false]);
    attempt.ask('undo');
    expect(attempt.picture, 'A change that was redone can be undone').to.equal(later.at(-2));
  });

  it('forgets after a change, but not after a refused entry', () => {
    const attempt = new AttemptDriver(puzzle('X...'));
    attempt.enter(1, 1, 'X');
    attempt.ask('undo');
    attempt.enter(0, 0, 'O');
    expect(attempt.ask('canRedo'), 'A refused entry should leave the redo').to.equal(true);
    attempt.enter(2, 2, 'O');
    expect(
      [attempt.ask('canRedo'), attempt.ask('redo')],
      'A new change leaves nothing to redo',
    ).to.deep.equal([false, false]);
  });
});

line(
  'experience',
  3,
  'Milestone 2: a win gives width × height / 4 experience, once a puzzle',
  () => {
    hint("Put the win's time in bestMs under its id. That is also how you know that it has paid.");

    it('pays by size', () => {
      expect(
        advance('recordWin', NEW_PROGRESS, win()).experience,
        'A 6 x 6 win gives the wrong experience',
      ).to.equal(9);
      const after = advance(
        'recordWin',
        veteran({ experience: 80 }),
        win({ width: 10, height: 14, difficulty: 'hard' }),
      );
      expect(after.experience, 'A 10 x 14 win should add to 80 experience').to.equal(115);
    });
    it('pays once for each puzzle', () => {
      const after = ['a', 'b', 'a'].reduce(
        (progress, id) => advance('recordWin', progress, win({ id })),
        NEW_PROGRESS,
      );
      expect(
        after.experience,
        'Three 6 x 6 wins on two puzzles give the wrong experience',
      ).to.equal(18);
    });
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
      [400, 6, 25],
      [30_700, 50, 75],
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
  const percent = (...won: string[]): number =>
    call('summarise', z.object({ percent: z.number() }), winnerOf(...won), ['a', 'b', 'c']).percent;

  it('counts from 0 to 100', () => {
    expect(
      [percent(), percent('b', 'elsewhere'), percent('a', 'c'), percent('a', 'b', 'c')],
      'With 0, 1, 2 and 3 of 3 won, the percentages are wrong',
    ).to.deep.equal([0, 33, 66, 100]);
  });
});
