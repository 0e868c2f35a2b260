import { expect } from 'chai';
import { budget, hint, line, testRandom, z, unlessChargedBy } from '#rubric';
import { DAILY_KINDS } from '../contract.ts';
import { advance, call, expectNoChange, veteran, win, winnerOf } from './driver.ts';
import { expectBreaches, expectSolved } from './expect-breaches.ts';
import {
  expectPuzzle,
  expectSolutions,
  GENERATED,
  request,
  SEARCH_STEPS,
} from './expect-puzzles.ts';
import { inEveryWay, inTwoWays, pictureOf, puzzle } from './picture.ts';
import { namesLongRuns } from './plain-cases.ts';
import { EASY, EASY_LARGE, HARD_WIDE, NORMAL, SEARCH } from './puzzles.ts';

line('three-open', 3, 'Milestone 3: only three puzzles that are not won are open', () => {
  hint(
    'Go through the campaign in order, and count the puzzles that are not won as you pass them.',
  );
  function expectOpen(won: string[], open: string, message: string): void {
    const ids = call('openPuzzles', z.array(z.string()), winnerOf(...won), 'gfedcba'.split(''));
    expect(ids.join(''), `Of gfedcba, ${message}`).to.equal(open);
  }

  it('begins with three', () => {
    expectOpen([], 'gfe', 'with none won, the wrong ones are open');
  });
  it('opens another with each win', () => {
    expectOpen(['f', 'elsewhere'], 'gfed', 'with f won, the wrong ones are open');
    expectOpen(['g', 'f', 'e', 'd', 'c'], 'gfedcba', 'with two left, all should be open');
  });
  it('keeps a won puzzle open wherever it is', () => {
    expectOpen(['a'], 'gfea', 'with a won, the wrong ones are open');
    expectOpen(['g', 'e', 'b'], 'gfedcb', 'with g, e and b won, the wrong ones are open');
    expectOpen(['d'], 'gfed', 'with d won, the wrong ones are open');
    expectOpen('abcdefg'.split(''), 'gfedcba', 'with all won, all should be open');
  });
  it('opens all of a short campaign', () => {
    const opened = call('openPuzzles', z.array(z.string()), winnerOf(), ['b', 'a']);
    expect(opened, 'A campaign of two puzzles should have both open').to.deep.equal(['b', 'a']);
  });
  it('leaves the campaign as it was given', () =>
    expectNoChange('openPuzzles', winnerOf('f'), 'gfedcba'.split('')));
});

line('best-time', 2, 'Milestone 3: each puzzle keeps its best time', () => {
  hint('A second win pays nothing, but it may still be faster.');

  it('keeps the lowest', () => {
    let progress = veteran({ bestMs: { old: 7000 } });
    for (const [ms, best] of [
      [12_000_000, 12_000_000],
      [10_000, 10_000],
      [9500, 9500],
      [20_000, 9500],
      [9500, 9500],
      [9499, 9499],
    ] as const) {
      progress = advance('recordWin', progress, win({ id: 'new', ms }));
      expect(progress.bestMs, `After a win in ${ms} ms, bestMs is wrong`).to.deep.equal({
        old: 7000,
        new: best,
      });
    }
  });
  it('leaves the old progress as it was given', () =>
    expectNoChange('recordWin', veteran({ bestMs: { old: 7000 } }), win({ id: 'old', ms: 3000 })));
});

line('wrapped', 3, 'Milestone 3: on a wrapped board, runs carry over the edges', () => {
  hint("A line's last cell and its first are neighbours. The remainder operator helps.");

  it('finds runs over an edge, in each line', () =>
    unlessChargedBy(namesLongRuns, () =>
      expectBreaches(
        'run',
        'row',
        'xx.X...x o..X..oo xx....xx ........ ..xxx... ooo....o',
        'wrapped',
      ),
    ));
  it('wraps rows and columns each at their own length', () =>
    expectBreaches('run', 'row', 'xx.x .... .... .... .... o.oo', 'wrapped'));
  it('names a line that is all one run', () =>
    unlessChargedBy(namesLongRuns, () =>
      expectBreaches('run', 'row', '...... xxxxxx ...... ......', 'wrapped'),
    ));
  it('lets a pair over an edge be, and never runs on into the next line', () =>
    expectBreaches('run', 'row', 'XO.....X ......OO O....... xx.....x', 'wrapped'));
  it('counts each cell once, and knows a solution', () => {
    expectBreaches('count', 'row', 'XX.X.. ...... O.O..O ......', 'wrapped');
    expectSolved(true, 'XXOO XOXO OXOX OOXX', 'wrapped');
    expectSolved(false, 'XXOOXOOX OOXXOXXO XOXOXOXO OXOXOXOX', 'wrapped');
  });
});

line('solve', 6, 'Milestone 3: solve tells none, one and several solutions apart', () => {
  hint(
    'Try each mark in the first blank, go on while no rule is broken, and stop at the second solution.',
  );
  budget(SEARCH_STEPS);

  function expectAlways(count: 0 | 1 | 2, rows: string): void {
    for (const each of inEveryWay(puzzle(rows))) expectSolutions(count, each);
  }

  it('finds the only solution', () => {
    for (const each of [EASY, NORMAL, SEARCH, HARD_WIDE].flatMap(inTwoWays)) {
      expectSolutions(1, each);
    }
    expectSolutions(1, EASY_LARGE);
  });
  it('accepts a full board', () => expectAlways(1, 'XXOO OOXX XXOO OOXX'));
  it('sees that there are several', () => {
    expectAlways(2, '..XO ..OX XOXO OXOX');
    expectAlways(2, '.OXOX. OXOXOX XOXOXO .XOXO.');
    expectSolutions(2, puzzle('.... .... .... .... .... ....'));
    expectSolutions(2, puzzle('......'));
  });
  it('sees that there is none', () => {
    expectAlways(0, 'XXX... ...... ...... ......');
    expectAlways(0, 'XXOX OOXO XXOX OOXO');
    expectAlways(0, 'XXXOOO OOOXXX XOXOXO OXOXO.');
    expectSolutions(0, puzzle('XX.OO.'));
    expectSolutions(0, puzzle('OX.... ....XX ..OX.. ...X.. ....O. .X...X'));
  });
  it('leaves the puzzle as it was given', () => {
    for (const each of [EASY, puzzle('..XO ..OX XOXO OXOX')]) expectNoChange('solve', each);
  });
});

line('generate', 6, 'Milestone 3: generate makes a puzzle with one solution, from a seed', () => {
  hint(
    'Fill a board at random. Then take each mark away in turn, and put it back if the puzzle needs it.',
  );
  budget(SEARCH_STEPS);

  it('makes different puzzles from different seeds', () => {
    const seeds = [0, 1, 2, 1000, 20_310_328, 2 ** 32 - 1];
    const pictures = seeds.map((seed) => pictureOf(expectPuzzle(request({ seed })).board));
    expect(new Set(pictures).size, 'Six seeds should give six puzzles').to.equal(6);
  });
  it('makes other sizes', () => {
    for (const [width, height] of [
      [4, 4],
      [4, 6],
      [8, 4],
    ] as const) {
      expectPuzzle(request({ width, height }));
    }
  });
  it('makes the same puzzle from the same seed', () => {
    const make = (seed: number): string => {
      const made = call('generate', GENERATED, request({ seed }));
      return 'puzzle' in made ? pictureOf(made.puzzle.board) : made.refusal;
    };
    const seeds = [0, testRandom().nextSeed()];
    const [first, second] = [1, 2].map(() => seeds.map(make).join('\n\n'));
    expect(second, 'Take all chance from new Random(request.seed)').to.equal(first);
  });
});

line(
  'daily',
  2,
  'Milestone 3: each day has three puzzles of its own, the same for everyone',
  () => {
    hint("Make each seed from the date's digits.");
    const REQUESTS = z.array(
      z.object({
        width: z.number(),
        height: z.number(),
        shape: z.string(),
        variants: z.array(z.string()),
        difficulty: z.string(),
        seed: z.number(),
      }),
    );
    const DAY_MS = 86_400_000;
    /** Each day of two years, one of them a leap year, and the ends of each year of the century. */
    const DATES = new Set([
      ...Array.from({ length: 731 }, (_, day) => Date.UTC(2031, 0, 1) + day * DAY_MS),
      ...Array.from({ length: 100 }, (_, year) => Date.UTC(2000 + year, 0, 1)),
      ...Array.from({ length: 100 }, (_, year) => Date.UTC(2000 + year, 11, 31)),
    ]);

    it('asks for the daily kinds, the same way each time', () => {
      const requests = call('dailyRequests', REQUESTS, '2031-03-28');
      expect(
        requests.map(({ seed: _seed, ...kind }) => kind),
        'The requests should be DAILY_KINDS, in order',
      ).to.deep.equal(DAILY_KINDS);
      call('dailyRequests', REQUESTS, '2031-03-29');
      expect(
        call('dailyRequests', REQUESTS, '2031-03-28'),
        'One date should give the same seeds again',
      ).to.deep.equal(requests);
    });
    it('has new seeds each day', () => {
      const owners = new Map<string, string>();
      for (const date of [...DATES].map((ms) => new Date(ms).toISOString().slice(0, 10))) {
        const requests = call('dailyRequests', REQUESTS, date);
        expect(requests.length, `The number of requests for ${date}`).to.equal(DAILY_KINDS.length);
        for (const [index, { seed }] of requests.entries()) {
          expect(
            seed === seed >>> 0 ? 'such a seed' : seed,
            `The seeds for ${date} should be whole numbers from 0 to 2 ** 32 - 1`,
          ).to.equal('such a seed');
          const earlier = owners.get(`${index} ${seed}`);
          expect(
            earlier ? `${seed} for both` : 'two seeds',
            `${earlier} and ${date} should each have their own seed for puzzle ${index}`,
          ).to.equal('two seeds');
          owners.set(`${index} ${seed}`, date);
        }
      }
    });
  },
);
