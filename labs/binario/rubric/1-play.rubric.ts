import { expect } from 'chai';
import { evidence, expectEvidence, hint, line, watchPatterns, z } from '#rubric';
import { AttemptDriver, call, winnerOf } from './driver.ts';
import { expectBreaches, expectSolved } from './expect-breaches.ts';
import { puzzle } from './picture.ts';

line('enter', 5, 'Milestone 1: a blank takes a mark, and a clue stays as it is', () => {
  hint('Return an object of your own class from startAttempt. It needs board() and enter() first.');

  it('enters, changes and clears a mark', () => {
    const attempt = new AttemptDriver(puzzle('X... .... .... .... .... ...O'));
    expect(attempt.picture, 'It should begin with the clues').to.equal(
      'X...\n....\n....\n....\n....\n...O',
    );
    for (const entry of ['X', 'O', '.'] as const) {
      expect(attempt.enter(4, 1, entry), `enter should say that '${entry}' was a change`).to.equal(
        true,
      );
      expect(attempt.picture, `Row 4, column 1 should hold '${entry}'`).to.equal(
        `X...\n....\n....\n....\n.${entry}..\n...O`,
      );
    }
  });

  it('takes a mark that breaks a rule', () => {
    const attempt = new AttemptDriver(puzzle('XX..'));
    attempt.enter(0, 2, 'X');
    expect(attempt.picture, 'A player may make mistakes').to.equal('XXX.\n....\n....\n....');
  });

  it('refuses a clue, a hole, and an entry that changes nothing', () => {
    const attempt = new AttemptDriver(puzzle('X.## ..##'));
    attempt.enter(0, 1, 'O');
    const answers = [
      attempt.enter(0, 0, 'O'),
      attempt.enter(0, 0, '.'),
      attempt.enter(0, 2, 'X'),
      attempt.enter(0, 1, 'O'),
      attempt.enter(3, 3, '.'),
    ];
    expect(attempt.picture, 'Only the blank should have changed').to.equal(
      'XO##\n..##\n....\n....',
    );
    expect(answers, 'enter should give false when nothing changes').to.not.include(true);
  });

  it('keeps two attempts apart', () => {
    const [first, second] = [new AttemptDriver(puzzle('X...')), new AttemptDriver(puzzle('O...'))];
    first.enter(0, 1, 'O');
    expect(
      [first.picture.slice(0, 4), second.picture.slice(0, 4)],
      'The top rows of two attempts are wrong',
    ).to.deep.equal(['XO..', 'O...']);
  });
});

line('runs', 4, 'Milestone 1: three equal marks in a run are a breach', () => {
  hint('Walk each row and each column, and collect equal marks until a different cell comes.');

  it('finds a run at an edge and in the middle', () =>
    expectBreaches('run', 'row', 'xxx..... ........ ..Xooo.O'));
  it('names all of a longer run', () => expectBreaches('run', 'row', '.xxxx.X.'));
  it('looks at all of a board that is not square', () =>
    expectBreaches('run', 'row', '.... .... .... .... .... .ooo'));
  it('lets pairs, gaps, blanks and the edges be', () =>
    expectBreaches('run', 'row', 'XX.X...X ........ OOXXOO.. xxx.....'));
});

line('counts', 4, 'Milestone 1: one mark in more than half of a line is a breach', () => {
  hint(
    "Count each mark in each row and column. The breach's cells are all of that mark in the line.",
  );

  it('names the marks that are too many', () =>
    expectBreaches('count', 'row', 'xxOx.x ...... OO.O..'));
  it('measures rows and columns each by their own length', () =>
    expectBreaches('count', 'row', 'X... X... .... X... .... .ooo'));
});

line('solved', 4, 'Milestone 1: a board is solved when it is full and breaks no rule', () => {
  hint('isSolved can ask findBreaches.');

  it('accepts solutions', () => {
    expectSolved(true, 'XXOO OOXX XXOO OOXX');
    expectSolved(true, 'XOXOXO OXOXOX XOXOXO OXOXOX');
  });
  it('refuses a blank', () => expectSolved(false, 'XXOO OOXX XXOO OOX.'));
  it('refuses a run', () => expectSolved(false, 'XXXOOO OOOXXX XOXOXO OXOXOX'));
  it('refuses a wrong count', () => expectSolved(false, 'XXOX OOXO XXOX OOXO'));
});

line('iterator', 3, 'Milestone 1: lines are walked with an Iterator', () => {
  hint(
    'Write a subclass of BaseIterator that hands out the cells of one line, and loop over it in findBreaches.',
  );

  it('calls next() while it looks for breaches', () => {
    watchPatterns();
    expectBreaches('run', 'row', '.xxx..');
    expectEvidence(
      evidence().some(({ kind }) => kind === 'iterator-next'),
      'next() of a BaseIterator never ran during findBreaches().',
    );
  });
});

line(
  'next-puzzle',
  2,
  'Milestone 1: after a win, the game goes on to a puzzle that is not won',
  () => {
    hint(
      'A puzzle is won if progress.bestMs has its id. Look onwards first, and then from the start.',
    );
    const next = (id: string, ...won: string[]): string | null =>
      call('nextPuzzle', z.nullable(z.string()), winnerOf(...won), ['e', 'd', 'c', 'b', 'a'], id);

    it('skips those that are won', () => {
      expect(next('d', 'd'), 'Of e d c b a, the one after d is wrong').to.equal('c');
      expect(
        next('d', 'd', 'c'),
        'Of e d c b a, with d and c won, the one after d is wrong',
      ).to.equal('b');
    });
    it('goes round to the start', () => {
      expect(
        next('b', 'e', 'b', 'a'),
        'Of e d c b a, with e, b and a won, the one after b is wrong',
      ).to.equal('d');
    });
    it('gives null when all are won', () => {
      expect(next('c', 'a', 'b', 'c', 'd', 'e'), 'There is no puzzle left').to.equal(null);
    });
  },
);
