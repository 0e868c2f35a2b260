import { expect } from 'chai';
import {
  byReference,
  dependsOn,
  expectEvidence,
  hint,
  line,
  taughtIn,
  orFailure,
  z,
} from '#rubric';
import { AttemptDriver, call, expectNoChange, winnerOf } from './driver.ts';
import { BREACHES, expectBreaches, expectSolved, findsRunsEverywhere } from './expect-breaches.ts';
import { STEP } from './expect-steps.ts';
import { inEveryWay, mapCells, pictureOf, puzzle } from './picture.ts';
import { namesLongRuns, namesTooMany } from './plain-cases.ts';
import { itHoldsInRandomPlay } from './random-play.ts';

const LARGE_SOLUTION = `
  OOXXOOXOXOXX XXOOXOOXOXOX OOXOXXOXXOXO XXOXOOXOOXOX XOXOOXXOXOXO
  OOXOXXOXOXOX OXOXXOOXXOXO XXOXOXXOOXOO XOXOOXXOOXOX OXOXXOOXXOXO`;

line('enter', 5, 'Milestone 1: a blank takes a mark, and a clue stays as it is', () => {
  hint('Return an object of your own class from startAttempt. It needs board() and enter() first.');

  it('enters, changes and clears a mark', () => {
    const attempt = new AttemptDriver(puzzle('X... .... .... .... .... ...O'));
    attempt.expectBoard('It should begin with the clues', 'X... .... .... .... .... ...O');
    for (const entry of ['X', 'O', '.'] as const) {
      expect(attempt.enter(4, 1, entry), `enter should say that '${entry}' was a change`).to.equal(
        true,
      );
      attempt.expectBoard(
        `Row 4, column 1 should hold '${entry}'`,
        `X... .... .... .... .${entry}.. ...O`,
      );
    }
  });

  it('takes a mark in each blank, and in no clue', () => {
    for (const start of inEveryWay(puzzle('X..... ..O... ...... ....X.'))) {
      const attempt = new AttemptDriver(start);
      const filled = mapCells(start.board, (cell, { row, column }) => {
        attempt.enter(row, column, cell === 'O' ? 'X' : 'O');
        return cell === '.' ? 'O' : cell;
      });
      attempt.expectBoard('Each blank should take an O, and each clue stay', pictureOf(filled));
    }
  });

  it('takes a mark that breaks a rule', () => {
    const attempt = new AttemptDriver(puzzle('XX..'));
    attempt.enter(0, 2, 'X');
    attempt.expectBoard('A player may make mistakes', 'XXX. .... .... ....');
  });

  it('refuses a clue, a hole, and an entry that changes nothing', () => {
    const attempt = new AttemptDriver(puzzle('X.## ..##'));
    attempt.enter(0, 1, 'O');
    const answers = [
      attempt.enter(0, 0, 'O'),
      attempt.enter(0, 0, '.'),
      attempt.enter(0, 0, 'X'),
      attempt.enter(0, 2, 'X'),
      attempt.enter(1, 3, '.'),
      attempt.enter(0, 1, 'O'),
      attempt.enter(3, 3, '.'),
    ];
    attempt.expectBoard('Only the blank should have changed', 'XO## ..## .... ....');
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

  it('leaves the puzzle as it was given', () => {
    const given = byReference(puzzle('X...'));
    new AttemptDriver(given).enter(0, 1, 'O');
    expect(
      pictureOf(given.board),
      "An attempt should work on a copy of each of the puzzle's rows",
    ).to.equal('X...\n....\n....\n....');
  });

  itHoldsInRandomPlay('enter');
});

line('runs', 4, 'Milestone 1: three equal marks in a run are a breach', () => {
  hint('Walk each row and each column, and collect equal marks until a different cell comes.');

  it('finds a run at each place, in each line', findsRunsEverywhere);
  it('names all of a longer run', namesLongRuns);
  it('finds several runs in one line', () =>
    expectBreaches('run', 'row', 'xxx.xxx. ........ ..oooxxx ........'));
  it('finds a row and a column at once', () =>
    expectBreaches('run', 'both', '.....o xxx..o x....o x.....'));
  it('looks at all of a board that is not square', () => {
    expectBreaches('run', 'row', '.... .... .... .... .... .ooo');
    expectBreaches('run', 'row', `${'.............. '.repeat(9)} ...........xxx`);
  });
  it('lets pairs, gaps, blanks and the edges be', () =>
    expectBreaches('run', 'row', 'XX.X...X ......OO O.XXOOXX X....xxx'));
  it('leaves the puzzle as it was given', () =>
    expectNoChange('findBreaches', puzzle('XXX... ...... O..... .O....')));
});

line('counts', 4, 'Milestone 1: one mark in more than half of a line is a breach', () => {
  hint(
    "Count each mark in each row and column. The breach's cells are all of that mark in the line.",
  );

  it('names the marks that are too many, in each line', namesTooMany);
  it('allows half of a line', () =>
    expectBreaches('count', 'row', 'XX.X.X.. OOXOXOX. ........ xx.x.x.x'));
  it('counts a full line, and one with a run', () =>
    expectBreaches('count', 'row', 'xxOxOx ...... oooo.. ......'));
  it('finds a row and a column at once', () =>
    expectBreaches('count', 'both', '.....o xx.xx. .....o .....o'));
  it('measures rows and columns each by their own length', () => {
    expectBreaches('count', 'row', 'X... X... .... X... .... .ooo');
    expectBreaches('count', 'row', 'XX.XX.X.X... ............ ............ o.oo.oo.oo..');
  });
});

line('solved', 4, 'Milestone 1: a board is solved when it is full and breaks no rule', () => {
  hint('isSolved can ask findBreaches.');

  it('accepts solutions', () => {
    expectSolved(true, 'XXOO OOXX XXOO OOXX');
    expectSolved(true, 'XOXOXO OXOXOX XOXOXO OXOXOX');
    expectSolved(true, LARGE_SOLUTION);
  });
  it('refuses a blank', () => {
    expectSolved(false, 'XXOO OOXX XXOO OOX.');
    expectSolved(false, 'XOXOXO OX.XOX XOXOXO OXOXOX');
    expectSolved(false, '..XO ..OX XOXO OXOX');
    expectSolved(false, '.... .... .... ....');
    expectSolved(false, LARGE_SOLUTION.replace(/.$/, '.'));
  });
  it('refuses a run', () => {
    expectSolved(false, 'XXXOOO OOOXXX XOXOXO OXOXOX');
    expectSolved(false, 'OXOXOXOX XOXOXOXO OOXOOXXX XXOXXOOO');
  });
  it('refuses a wrong count', () => expectSolved(false, 'XXOX OOXO XXOX OOXO'));
});

line('iterator', 3, 'Milestone 1: lines are walked with an Iterator', () => {
  taughtIn('lesson-08-iterator');
  hint(
    'Write a subclass of BaseIterator that hands out the cells of one line, and loop over it in findBreaches.',
  );

  it('judges a board differently when the iterator skips items', () => {
    const broken = inEveryWay(puzzle('XXXX.. .OOO.. ...... XX.XX. ...... O.O..O')).slice(0, 4);
    const matters = dependsOn(
      { base: 'BaseIterator', method: 'next', how: 'repeat' },
      (switchOff) => {
        switchOff();
        return [
          ...broken.map((each) => orFailure(() => call('findBreaches', BREACHES, each))),
          ...inEveryWay(puzzle('XXOO OOXX XXOO OOX.')).map((each) =>
            orFailure(() => call('isSolved', z.boolean(), each)),
          ),
          ...inEveryWay(puzzle('.XX...')).map((each) =>
            orFailure(() => call('nextStep', z.nullable(STEP), each)),
          ),
        ];
      },
    );
    if (matters) return;
    const found = call('findBreaches', BREACHES, puzzle('XXXX..'));
    expect(found.length, 'findBreaches should find a run of four X').to.be.above(0);
    expectEvidence(false, 'it finds just the same when next() of a BaseIterator skips items.');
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
    function expectNext(won: string, id: string, next: string | null): void {
      const progress = winnerOf(...won.split(''), 'elsewhere');
      expect(
        call('nextPuzzle', z.nullable(z.string()), progress, 'edcba'.split(''), id),
        `Of edcba, with ${won} won, the one after ${id} is wrong`,
      ).to.equal(next);
    }

    it('skips those that are won', () => {
      expectNext('e', 'e', 'd');
      expectNext('d', 'd', 'c');
      expectNext('dc', 'd', 'b');
      expectNext('dcb', 'd', 'a');
    });
    it('goes round to the start', () => {
      expectNext('a', 'a', 'e');
      expectNext('eba', 'b', 'd');
      expectNext('edba', 'b', 'c');
    });
    it('gives null when all are won', () => {
      for (const id of 'eca') expectNext('edcba', id, null);
    });
    it('leaves the campaign as it was given', () =>
      expectNoChange('nextPuzzle', winnerOf('d'), 'edcba'.split(''), 'd'));
  },
);
