import { expect } from 'chai';
import { budget, hint, line } from '#rubric';
import { advance, veteran } from './driver.ts';
import { expectBreaches, expectSolved } from './expect-breaches.ts';
import { expectPuzzle, expectSolutions, request, SEARCH_STEPS } from './expect-puzzles.ts';
import { VARIED } from './puzzles.ts';

line(
  'diagonals',
  2,
  'Milestone 5: with diagonals, four equal marks in a run on one are a breach',
  () => {
    hint('Diagonals go two ways, and they begin at a side as well as at the top.');

    it('finds four, off the main diagonal', () =>
      expectBreaches('run', 'diagonal', '...... ...... x..... .x.... ..x... ...x.O', 'diagonals'));
    it('allows three', () =>
      expectBreaches('run', 'diagonal', 'X.o... .X.o.. ..X.o. .....o', 'diagonals'));
    it('never wraps a diagonal', () =>
      expectBreaches(
        'run',
        'diagonal',
        '....X. o....X Xo.... .Xo... ...o..',
        'diagonals',
        'wrapped',
      ));
    it('leaves other modes alone', () =>
      expectBreaches('run', 'row', 'X..... .X.... ..X... ...X.. ...... ooo...'));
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
    it('never compares a row with a column', () =>
      expectSolved(true, 'XXOO XOXO OXOX OOXX', 'unique'));
    it('holds only in its mode', () => {
      expectSolved(false, 'XXOO OOXX XXOO OOXX', 'unique');
      expectSolved(true, 'XXOO OOXX XXOO OOXX');
    });
  },
);

line('holes', 2, 'Milestone 5: a hole breaks a run, and a count spans the whole line', () => {
  hint('Leave the holes out when you count and compare lines, but not when you look for runs.');

  it('breaks a run at a hole', () =>
    expectBreaches('run', 'row', '........ xxx..... ........ .XX##X.. ...##...'));
  it('takes holes for no run', () =>
    expectBreaches('run', 'row', '....#### ....#### ....#### ....#### ooo.....'));
  it('halves the cells that a line has', () =>
    expectBreaches('count', 'row', '...... ...... x.##xx OO##..'));
  it('skips holes in comparing lines', () =>
    expectBreaches('unique', 'row', 'xo##xo ..##.. ....## xoxo##', 'unique'));
  it('needs no mark in a hole', () => expectSolved(true, 'XO## OX## XOXO OXOX'));
});

line('variants', 3, 'Milestone 5: solve and generate work for every variant and shape', () => {
  hint('If both get their rules from one place, a new variant needs no change in either.');
  budget(SEARCH_STEPS);

  for (const puzzle of VARIED) {
    it(`solves a puzzle with ${puzzle.variants[0] ?? 'holes'}`, () => expectSolutions(1, puzzle));
  }
  it('makes a wrapped 8 x 8 puzzle', () =>
    void expectPuzzle(request({ width: 8, height: 8, variants: ['wrapped'] })));
  it('makes a puzzle with diagonals', () =>
    void expectPuzzle(request({ variants: ['diagonals'] })));
  it('makes a unique puzzle', () => void expectPuzzle(request({ variants: ['unique'] })));
  it('makes a ring', () => void expectPuzzle(request({ shape: 'ring' })));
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
  for (const [cause, before] of [
    ['a gem is missing', veteran({ gems: 29 })],
    ['a level is missing', veteran({ experience: 74 })],
    ['it is unlocked already', veteran(bought)],
  ] as const) {
    it(`refuses if ${cause}`, () => {
      expect(advance('unlock', before, offer), 'Nothing should change').to.deep.equal(before);
    });
  }
});
