import { hint, line } from '#rubric';
import { rowWith } from '../../dr-mario-basic/rubric/picture.ts';
import { expectBothWays, type Move } from './moves.ts';

/** A pill slides into the gap in a column of reds. Its letters are given from the top, with _ for the gap. */
function intoGap(column: number, top: number, letters: string, result: string): Move {
  const rows = letters
    .split('')
    .map((letter, index) => (letter === '_' ? '' : rowWith(top + index, column, letter)));
  const slide = [top + letters.indexOf('_'), -1] as const;
  return { board: rows.join(''), pill: 'RY', column: column + 1, slide, result };
}

line('long-runs', 4, 'Runs of more than four vanish whole', () => {
  hint('Follow each run to its end, and clear all of it if it is four or longer.');

  // With their mirror images, these cover each column, from the top row down to the floor.
  const runs = {
    five: [
      intoGap(0, 2, 'rr_rrbr', '7 b....... 8 r....... 15 .Y......'),
      intoGap(3, 9, 'rbrrr_r', '9 ...r.... 10 ...b.... 15 ....Y...'),
    ],
    six: [intoGap(1, 8, 'r.rr_RRR', '8 .r...... 15 ..Y.....')],
    seven: [intoGap(2, 1, 'rrr_rrr.r', '9 ..r..... 15 ...Y....')],
  };
  for (const [length, moves] of Object.entries(runs)) {
    it(`clears a column of ${length}`, () => {
      expectBothWays(
        moves,
        `The pill slid into the gap, so all ${length} of the run should be gone, and no more`,
      );
    });
  }
});

/** It keeps a board from being won. */
const SPARE = '9 b.......';

const ROWS_OF_FOUR: readonly Move[] = [
  { board: '15 ..rr.... 9 .......b', pill: 'RR', column: 0, result: '9 .......b' },
  { board: `15 .r..r... ${SPARE}`, pill: 'RR', column: 2, result: SPARE },
  { board: '4 ..rrr... 5 .....b..', pill: 'RY', column: 5, result: '5 .....b.. 15 ......Y.' },
  { board: '1 rrr..... 2 ...b....', pill: 'RY', result: '2 ...b.... 15 ....Y...' },
];

const SHORT_ROWS: readonly Move[] = [
  { board: '15 rr..r...', pill: 'RY', column: 2, result: '15 rrRYr...' },
  { board: '14 .......r 15 r..r....', pill: 'RR', column: 5, result: '14 .......r 15 r..r.RR.' },
];

const CORNERS: Readonly<Record<string, readonly Move[]>> = {
  'an L': [
    {
      board: '3 rrr..... 4 ...rb... 5 ...r.... 6 ...r....',
      pill: 'RY',
      result: '3 ....Y... 4 ....b...',
    },
    {
      board: `12 ..rr.... 13 r....... 14 r....... 15 r....... 9 .......b`,
      pill: 'RR',
      column: 0,
      result: '9 .......b',
    },
    {
      board: '11 ...r.... 12 ...r.... 13 ...r.... 14 rrr..... 15 ...b....',
      pill: 'RY',
      column: 4,
      slide: [14, -1],
      result: '15 ...bY...',
    },
    {
      board: `8 ..rrr... 9 br...... 10 .r......`,
      pill: 'RR',
      column: 1,
      isUpright: true,
      result: SPARE,
    },
  ],
  'a T': [
    { board: `3 ..r..r.. 4 ....r... 5 ....r... 6 ....r... ${SPARE}`, pill: 'RR', result: SPARE },
  ],
  'a cross': [
    {
      board: `5 ..r..... 6 rr...... 7 ..r..... 8 ..r..... ${SPARE}`,
      pill: 'RR',
      slide: [6, -1],
      result: SPARE,
    },
  ],
};

line(
  'corners',
  4,
  'A row of four and a column of four that share a cell vanish together, all seven',
  () => {
    hint('Find the runs in all rows and all columns first, and only then remove their pieces.');

    it('clears a row of four, and no shorter one', () => {
      expectBothWays(ROWS_OF_FOUR, 'The row of four should be gone');
      expectBothWays(SHORT_ROWS, 'Fewer than four in a row should stay');
    });

    for (const [shape, moves] of Object.entries(CORNERS)) {
      it(`clears ${shape}`, () => {
        expectBothWays(moves, `All seven pieces of ${shape} should be gone`);
      });
    }
  },
);
