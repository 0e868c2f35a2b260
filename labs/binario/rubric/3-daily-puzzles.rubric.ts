import { expect } from 'chai';
import { budget, hint, line, testRandom, z } from '#rubric';
import { DAILY_KINDS } from '../contract.ts';
import { advance, call, veteran, win, winnerOf } from './driver.ts';
import { expectBreaches } from './expect-breaches.ts';
import { expectPuzzle, expectSolutions, request, SEARCH_STEPS } from './expect-puzzles.ts';
import { pictureOf, puzzle } from './picture.ts';
import { EASY, NORMAL, SEARCH } from './puzzles.ts';

line('three-open', 3, 'Milestone 3: only three puzzles that are not won are open', () => {
  hint(
    'Go through the campaign in order, and count the puzzles that are not won as you pass them.',
  );
  const open = (...won: string[]): string =>
    call('openPuzzles', z.array(z.string()), winnerOf(...won), 'gfedcba'.split('')).join('');

  it('begins with three', () => {
    expect(open(), 'Of gfedcba, with none won, the wrong ones are open').to.equal('gfe');
  });
  it('opens another with each win', () => {
    expect(open('f', 'elsewhere'), 'Of gfedcba, with f won, the wrong ones are open').to.equal(
      'gfed',
    );
    expect(open('g', 'f', 'e', 'd', 'c'), 'Of gfedcba, with two left, all should be open').to.equal(
      'gfedcba',
    );
  });
  it('keeps a won puzzle open wherever it is', () => {
    expect(open('a'), 'Of gfedcba, with a won, the wrong ones are open').to.equal('gfea');
  });
});

line('best-time', 2, 'Milestone 3: each puzzle keeps its best time', () => {
  hint('A second win pays nothing, but it may still be faster.');

  it('keeps the lowest', () => {
    let progress = veteran({ bestMs: { old: 7000 } });
    for (const [ms, best] of [
      [5000, 5000],
      [9000, 5000],
      [3000, 3000],
    ] as const) {
      progress = advance('recordWin', progress, win({ id: 'new', ms }));
      expect(progress.bestMs, `After a win in ${ms} ms, bestMs is wrong`).to.deep.equal({
        old: 7000,
        new: best,
      });
    }
  });
});

line('wrapped', 3, 'Milestone 3: on a wrapped board, runs carry over the edges', () => {
  hint("A line's last cell and its first are neighbours. The remainder operator helps.");

  it('finds runs over an edge', () =>
    expectBreaches('run', 'row', 'xx.X...x ........ o..X..oo ........ ..xxx...', 'wrapped'));
  it('lets a pair over an edge be', () =>
    expectBreaches('run', 'row', 'XO.....X ........ oo.....o', 'wrapped'));
});

line('solve', 6, 'Milestone 3: solve tells none, one and several solutions apart', () => {
  hint(
    'Try each mark in the first blank, go on while no rule is broken, and stop at the second solution.',
  );
  budget(SEARCH_STEPS);

  it('finds the only solution', () =>
    [EASY, NORMAL, SEARCH].forEach((each) => expectSolutions(1, each)));
  it('accepts a full board', () => expectSolutions(1, puzzle('XXOO OOXX XXOO OOXX')));
  it('sees that there are several', () => {
    expectSolutions(2, puzzle('..XO ..OX XOXO OXOX'));
    expectSolutions(2, puzzle('.... .... .... .... .... ....'));
  });
  it('sees that there is none', () => {
    expectSolutions(0, puzzle('XXX...'));
    expectSolutions(0, puzzle('XX.OO.'));
    expectSolutions(0, puzzle('XXOX OOXO XXOX OOXO'));
    expectSolutions(0, puzzle('OX.... ....XX ..OX.. ...X.. ....O. .X...X'));
  });
});

line('generate', 6, 'Milestone 3: generate makes a puzzle with one solution, from a seed', () => {
  hint(
    'Fill a board at random. Then take each mark away in turn, and put it back if the puzzle needs it.',
  );
  budget(SEARCH_STEPS);

  it('makes different puzzles from different seeds', () => {
    const random = testRandom();
    const pictures = [1, 2, 3].map(() =>
      pictureOf(expectPuzzle(request({ seed: random.nextSeed() })).board),
    );
    expect(new Set(pictures).size, 'Three seeds should give three puzzles').to.equal(3);
  });
  it('makes the same puzzle from the same seed', () => {
    const [first, second] = [1, 2].map(() => pictureOf(expectPuzzle(request()).board));
    expect(second, 'Take all chance from new Random(request.seed)').to.equal(first);
  });
});

line(
  'daily',
  2,
  'Milestone 3: each day has three puzzles of its own, the same for everyone',
  () => {
    hint("Make each seed from the date's digits.");
    const REQUESTS = z.array(z.looseObject({ seed: z.uint32() }));

    it('asks for the daily kinds, the same way each time', () => {
      const requests = call('dailyRequests', REQUESTS, '2031-03-28');
      expect(
        requests.map(({ seed: _seed, ...kind }) => kind),
        'The requests should be DAILY_KINDS, in order',
      ).to.deep.equal(DAILY_KINDS);
      expect(
        call('dailyRequests', REQUESTS, '2031-03-28'),
        'One date should give the same seeds again',
      ).to.deep.equal(requests);
    });
    it('has new seeds each day', () => {
      const dates = [
        '2031-01-11',
        '2031-01-12',
        '2031-01-21',
        '2031-02-11',
        '2031-11-01',
        '2031-12-01',
        '2032-01-11',
      ];
      const days = dates.map((date) => call('dailyRequests', REQUESTS, date));
      for (const index of DAILY_KINDS.keys()) {
        const seeds = new Set(days.map((requests) => requests[index]?.seed));
        expect(
          seeds.size,
          `${dates.join(', ')} should each have their own seed for puzzle ${index}`,
        ).to.equal(dates.length);
      }
    });
  },
);
