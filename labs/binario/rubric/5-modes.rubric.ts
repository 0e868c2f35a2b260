import { expect } from 'chai';
import { budget, hint, line, unlessChargedBy } from '#rubric';
import { advance, expectNoChange, veteran } from './driver.ts';
import { expectBreaches, expectSolved, findsRunsEverywhere } from './expect-breaches.ts';
import { expectPuzzle, expectSolutions, request, SEARCH_STEPS } from './expect-puzzles.ts';
import { inEveryWay, puzzle } from './picture.ts';
import { namesLongRuns, namesTooMany } from './plain-cases.ts';
import { VARIED } from './puzzles.ts';

line(
  'diagonals',
  2,
  'Milestone 5: with diagonals, four equal marks in a run on one are a breach',
  () => {
    hint('Diagonals go two ways, and they begin at a side as well as at the top.');

    it('finds four, off the main diagonal', () =>
      expectBreaches('run', 'diagonal', '...... ...... x..... .x.... ..x... ...x.O', 'diagonals'));
    it('looks along all of each diagonal', () => {
      expectBreaches('run', 'diagonal', 'x... .x.. ..x. ...x', 'diagonals');
      unlessChargedBy(namesLongRuns, () =>
        expectBreaches(
          'run',
          'diagonal',
          'xxooxXOO oxxooxXO ooxxooxX Xooxxoox XXooxxoo OXXooxxo',
          'diagonals',
        ),
      );
    });
    it('allows three, and four that a blank parts', () => {
      expectBreaches('run', 'diagonal', 'X.o... .X.o.. ..X.o. .....o', 'diagonals');
      expectBreaches('run', 'diagonal', 'X..... .X.... ...... ...X.. ....X. ......', 'diagonals');
    });
    it('keeps the other rules, and knows a solution', () => {
      expectBreaches('run', 'row', '.xxx..', 'diagonals');
      expectSolved(true, 'XXOO XOXO OXOX OOXX', 'diagonals');
      expectSolved(false, 'XOXO OXOX XOXO OXOX', 'diagonals');
    });
    it('never wraps a diagonal', () =>
      expectBreaches(
        'run',
        'diagonal',
        '....X. o....X Xo.... .Xo... ...o.. ......',
        'wrapped',
        'diagonals',
      ));
    it('leaves other modes alone', () =>
      unlessChargedBy(findsRunsEverywhere, () =>
        expectBreaches('run', 'row', 'X..... .X.... ..X... ...X.. ...... ooo...'),
      ));
  },
);

line(
  'unique',
  2,
  'Milestone 5: with unique, two finished lines that are equal are a breach',
  () => {
    hint(
      'Turn each finished line into a string. Compare rows with rows, and columns with columns.',
    );

    it('names both lines', () =>
      expectBreaches('unique', 'row', 'xoxoxo OXOXOX ...... xoxoxo XOX.X. XOX.X.', 'unique'));
    it('compares each line with each other one', () => {
      expectBreaches('unique', 'row', 'xxooxo xxooxo ...... ......', 'unique');
      expectBreaches(
        'unique',
        'row',
        'xxooxo ooxxox ...... ooxxox ...... xxooxo',
        'wrapped',
        'unique',
      );
      expectBreaches('unique', 'row', 'xoxo .... xoxo .... OXOX xoxo', 'unique');
    });
    it('tells lines apart by any cell', () =>
      expectBreaches('unique', 'row', 'XOXOXOXO XOXOXOOX ........ XOXOXOX.', 'unique'));
    it('keeps the other rules', () => expectBreaches('run', 'row', '.xxx..', 'unique'));
    it('never compares a row with a column', () =>
      expectSolved(true, 'XXOO XOXO OXOX OOXX', 'unique'));
    it('holds only in its mode', () => {
      expectBreaches('unique', 'row', 'XXOO .... XXOO ....');
      expectSolved(false, 'XOXOXO XOXOXO OXOXOX OXOXOX', 'unique');
      expectSolved(false, 'XXOO OOXX XXOO OOXX', 'unique');
      expectSolved(true, 'XXOO OOXX XXOO OOXX');
    });
  },
);

line('holes', 2, 'Milestone 5: a hole breaks a run, and a count spans the whole line', () => {
  hint('Leave the holes out when you count and compare lines, but not when you look for runs.');

  it('breaks a run at a hole', () =>
    expectBreaches('run', 'row', '........ xxx..... ........ .XX##X.. ...##... ........'));
  it('breaks a run over an edge, and one on a diagonal', () => {
    expectBreaches('run', 'row', 'XX...X## ......## ........ ..xxx...', 'wrapped');
    expectBreaches('run', 'diagonal', 'X..... .X.... ..##.. ..##.. ....X. .....X', 'diagonals');
  });
  it('takes holes for no run', () =>
    expectBreaches('run', 'row', '....#### ....#### ....#### ....#### ooo..... ........'));
  it('halves the cells that a line has', () =>
    unlessChargedBy(namesTooMany, () =>
      expectBreaches('count', 'row', '...... ...... x.##xx OO##.. ...... XX.X..'),
    ));
  it('skips holes in comparing lines', () =>
    expectBreaches('unique', 'row', 'xo##xo ..##.. ....## xoxo## ...... ......', 'unique'));
  it('needs no mark in a hole', () => expectSolved(true, 'XO## OX## XOXO OXOX'));
});

line('variants', 3, 'Milestone 5: solve and generate work for every variant and shape', () => {
  hint('If both get their rules from one place, a new variant needs no change in either.');
  budget(SEARCH_STEPS);

  for (const [name, picture] of Object.entries(VARIED)) {
    it(`solves a puzzle with ${name}`, () => expectSolutions(1, picture));
  }
  it("sees that there is none when only a variant's rule is broken", () => {
    for (const picture of [
      puzzle('XXOOXOOX OOXXOXXO XOXOXOXO OXOXOXO.', 'wrapped'),
      puzzle('XOXO OXOX XOXO OXO.', 'diagonals'),
      puzzle('XXOO OOXX XXOO OOX.', 'unique'),
      puzzle('XXOO OOXX XXOO OOXX', 'diagonals', 'unique'),
    ]) {
      for (const each of inEveryWay(picture)) expectSolutions(0, each);
    }
  });

  it('makes a wrapped 8 x 8 puzzle', () =>
    void expectPuzzle(request({ width: 8, height: 8, variants: ['wrapped'] })));
  for (const variant of ['diagonals', 'unique'] as const) {
    for (const seed of [1, 2, 3]) {
      it(`makes a puzzle with ${variant}, from the seed ${seed}`, () =>
        void expectPuzzle(request({ variants: [variant], seed })));
    }
  }
  it('makes a ring, a T and an L', () => {
    for (const shape of ['ring', 'T', 'L'] as const) expectPuzzle(request({ shape }));
  });
});

line('unlock', 3, 'Milestone 5: an offer unlocks for its gems, at its level, once', () => {
  hint(
    'Give the progress back as it was if gems or levels are missing, or if the offer is unlocked already.',
  );
  const offer = { id: 'second', gems: 30, level: 3 };
  const bought = { unlocked: ['first', 'second'] };

  it('takes the price', () => {
    expect(
      advance('unlock', veteran({ gems: 50 }), offer),
      'It should cost 30 of 50 gems',
    ).to.deep.equal(veteran({ gems: 20, ...bought }));
    const just = veteran({ gems: 30, experience: 75 });
    expect(advance('unlock', just, offer), 'Just enough is enough').to.deep.equal({
      ...just,
      gems: 0,
      ...bought,
    });
  });
  it('sells to a higher level, at any price', () => {
    for (const gems of [0, 45]) {
      expect(
        advance('unlock', veteran({ gems: 50 }), { ...offer, gems, level: 1 }),
        `At level 3, an offer for level 1 should cost ${gems} of 50 gems`,
      ).to.deep.equal(veteran({ gems: 50 - gems, ...bought }));
    }
  });
  it('leaves the old progress as it was given', () => expectNoChange('unlock', veteran(), offer));
  for (const [cause, before] of [
    ['a gem is missing', veteran({ gems: 29 })],
    ['a level is missing', veteran({ experience: 74 })],
    ['it is unlocked already', veteran(bought)],
    ['it was unlocked before another', veteran({ unlocked: ['second', 'third'] })],
  ] as const) {
    it(`refuses if ${cause}`, () => {
      expect(advance('unlock', before, offer), 'Nothing should change').to.deep.equal(before);
    });
  }
});
