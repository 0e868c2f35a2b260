import { expect } from 'chai';
import { budget, hint, line, z, unlessChargedBy } from '#rubric';
import { BLANK, describeRequest, type Board, type Hint, type Puzzle } from '../contract.ts';
import { call, expectNoChange, MARK, POSITION } from './driver.ts';
import { generated, GENERATED, request, SEARCH_STEPS } from './expect-puzzles.ts';
import { expectNoStep, expectSound, expectTechnique, expectWalk, STEP } from './expect-steps.ts';
import { cellAt, cellsOf, inTwoWays, puzzle, shown, TURNS, withCell } from './picture.ts';
import { findsGaps, findsLastMarks, knowsUnique } from './plain-cases.ts';
import {
  DIAGONALS,
  EASY,
  EASY_WIDE,
  HARD,
  HARD_WIDE,
  LATE_TWIN,
  NORMAL,
  NORMAL_WIDE,
  RING,
  SEARCH,
  SOLUTIONS,
  STUCK,
  VARIED,
} from './puzzles.ts';

/** A row that only `completions` helps with. */
const HARD_ROW = 'X...O..X';

line('easy-steps', 4, 'Milestone 6: pairs, gaps and counts give steps that say why', () => {
  hint(
    'Write each technique for one line and one mark, and try it on every row and column with both marks.',
  );
  budget(SEARCH_STEPS);

  for (const [technique, pictures] of [
    ['pair', ['...... ..XX.O', 'XX....', '........ ........ ........ ...OXX..']],
    ['gap', ['...... .X.X.O', 'X.X...', '........ ........ ........ .....X.X']],
    ['count', ['.... X..X', 'XO.XOX ...... ...... ......', '........ ........ ........ XOXOXOX.']],
  ] as const) {
    it(`finds a ${technique}, in the middle and at each edge`, () => {
      for (const rows of pictures) expectTechnique(technique, puzzle(rows));
    });
  }
  it('finds nothing where there is nothing', () => {
    expectNoStep(puzzle('X..... ..O...'));
    expectNoStep(puzzle('X......X ........ ........ ........'));
    expectNoStep(puzzle('XXOO OOXX XXOO OOXX'));
  });
  it('finishes easy puzzles', () => [EASY, EASY_WIDE].forEach((each) => expectWalk('easy', each)));
  it('leaves the puzzle as it was given', () => expectNoChange('nextStep', EASY));
});

line('variant-steps', 2, 'Milestone 6: the steps know wrapping, diagonals, twins and holes', () => {
  hint(
    'pair and gap look over the edge of a wrapped board. diagonal and twin apply only in their own modes.',
  );
  budget(SEARCH_STEPS);

  for (const [technique, variant, pictures] of [
    ['pair', 'wrapped', ['X......X', '........ ........ ........ .....OXX']],
    [
      'diagonal',
      'diagonals',
      [
        '.X.... ..X... ...... ....X. ...... ......',
        '........ ........ ....X... .....X.. ......X. ........',
        '...... X..... .X.... ..X... ...... ......',
      ],
    ],
    [
      'twin',
      'unique',
      ['XOXOXO ...... ...... XOXO.. ...... ......', '...... ...... XOX... ...... ...... XOXOXO'],
    ],
  ] as const) {
    it(`finds '${technique}' with ${variant}, and not without`, () => {
      for (const rows of pictures) expectTechnique(technique, puzzle(rows, variant));
      if (variant !== 'wrapped') expectNoStep(puzzle(pictures[0]));
    });
  }
  it("finds 'gap' with wrapped", () =>
    unlessChargedBy(findsGaps, () =>
      expectTechnique('gap', puzzle('X.....X. ........ ........ ........', 'wrapped')),
    ));
  it('counts over a hole, and sees no run across one', () => {
    expectTechnique('count', puzzle('...... ...... X.##.X ..##.. ...... ......'));
    expectNoStep(puzzle('........ ........ OXX##... ...##... ........ ........'));
  });
  for (const [name, each] of Object.entries(VARIED)) {
    it(`finishes an easy puzzle with ${name}`, () => expectWalk('easy', each));
  }
});

line(
  'normal-steps',
  2,
  "Milestone 6: a line's last mark gives a step, when no easy one is left",
  () => {
    hint(
      'In a line that lacks one X, find three cells in a run with no X. Any blank outside them is O.',
    );
    budget(SEARCH_STEPS);

    it('finds it', () => {
      for (const rows of ['...... X....X', 'XXO...', '........ ........ ........ XOXXO...']) {
        expectTechnique('last-mark', puzzle(rows));
      }
    });
    it('prefers an easy step, in any line', () => {
      unlessChargedBy(findsGaps, () =>
        expectTechnique('gap', puzzle('X....X ...... ...... ...... ..O.O. ......')),
      );
      expectTechnique('pair', puzzle('X....X ...... ...O.. ...O.. ...... ......'));
      expectTechnique('count', puzzle('X....X ...... ...... ...... XO.XOX ......'));
    });
    it('finishes normal puzzles', () =>
      [NORMAL, NORMAL_WIDE].forEach((each) => expectWalk('normal', each)));
  },
);

line(
  'hard-steps',
  2,
  'Milestone 6: what all endings of a line agree on gives a step, as the last resort',
  () => {
    hint(
      "List every way to fill one line's blanks within the rules, and look for a blank that is the same in all.",
    );
    budget(SEARCH_STEPS);

    it('finds it', () => {
      expectTechnique('completions', puzzle(HARD_ROW));
      expectTechnique('completions', puzzle('........ ........ ........ .X..O..X'));
    });
    it('prefers a normal step, and an easy one', () => {
      unlessChargedBy(findsLastMarks, () =>
        expectTechnique(
          'last-mark',
          puzzle(`${HARD_ROW} ........ ........ ........ ........ X..X...X`),
        ),
      );
      expectTechnique('pair', puzzle(`${HARD_ROW} ........ ..O..... ..O..... ........ ........`));
    });
    it('finishes hard puzzles', () =>
      unlessChargedBy(findsLastMarks, () =>
        [HARD, HARD_WIDE].forEach((each) => expectWalk('hard', each)),
      ));
    it('never guesses', () => expectNoStep(STUCK));
  },
);

line(
  'difficulty',
  4,
  'Milestone 6: solve grades a puzzle, and generate meets the difficulty or refuses',
  () => {
    hint(
      'Follow nextStep to the end, and note its hardest technique. A generated puzzle that comes out too easy is thrown away.',
    );
    budget(SEARCH_STEPS);
    const GRADE = z.object({ difficulty: z.nullish(z.string()) });
    function expectGrade(each: Puzzle, wanted: string, fault = 'the difficulty is wrong'): void {
      const { difficulty } = call('solve', GRADE, each);
      expect(difficulty ?? 'none', shown(each) + fault).to.equal(wanted);
    }

    for (const [difficulty, puzzles] of Object.entries({
      easy: [EASY, EASY_WIDE, DIAGONALS, RING],
      normal: [NORMAL, ...inTwoWays(NORMAL_WIDE)],
      hard: [HARD, ...inTwoWays(HARD_WIDE)],
      search: [SEARCH, STUCK],
    })) {
      it(`grades puzzles as ${difficulty}`, () => {
        for (const each of puzzles) expectGrade(each, difficulty);
      });
    }
    it('grades a puzzle that needs twins as easy', () =>
      unlessChargedBy(knowsUnique, () => expectGrade(LATE_TWIN, 'easy')));
    for (const difficulty of ['easy', 'normal'] as const) {
      it(`makes puzzles that are ${difficulty}`, () => {
        for (const seed of [1, 2, 3, 4, 5]) {
          const made = generated(request({ difficulty, seed }));
          expectGrade(made, difficulty, 'which generate made, solve finds another difficulty');
        }
      });
    }
    it('refuses what does not exist', () => {
      const wanted = request({ width: 4, height: 4, difficulty: 'normal' });
      const made = call('generate', GENERATED, wanted);
      expect(
        'refusal' in made ? made.refusal : 'a puzzle',
        'Every 4 x 4 puzzle is easy, so it should refuse',
      ).to.include(describeRequest(wanted));
    });
  },
);

line(
  'hints',
  3,
  'Milestone 6: a hint points out a mistake first, and otherwise the next step',
  () => {
    hint('Compare the board with the solution before you ask nextStep.');
    budget(SEARCH_STEPS);
    const HINT = z.nullable(
      z.discriminatedUnion('kind', [
        z.object({ kind: z.literal('mistake'), position: POSITION }),
        z.object({ kind: z.literal('step'), step: STEP }),
        z.object({ kind: z.literal('reveal'), position: POSITION, mark: MARK }),
      ]),
    );
    const hintOn = (each: Puzzle, solution: Board): Hint | null =>
      call('hintFor', HINT, each, solution);

    it('gives a step wherever nextStep has one', () => {
      for (const [each, solution] of [
        [EASY_WIDE, SOLUTIONS.wide],
        [RING, SOLUTIONS.ring],
        // These have only a normal step, and only one on a diagonal.
        [puzzle('XXO...'), SOLUTIONS.stuck],
        [puzzle('X..... .X.... ...... ...X.. ...... ......', 'diagonals'), SOLUTIONS.diagonals],
      ] as const) {
        if (each !== EASY_WIDE && !call('nextStep', z.nullable(STEP), each)) continue;
        const given = hintOn(each, solution);
        expect(given?.kind, `${shown(each)}the hint is of the wrong kind`).to.equal('step');
        if (given?.kind === 'step') expectSound(given.step, each);
      }
    });
    it('points out a mistake in any cell, whether or not it breaks a rule yet', () => {
      for (const [cell, position] of cellsOf(SOLUTIONS.wide)) {
        const board = withCell(EASY_WIDE.board, position, cell === 'X' ? 'O' : 'X');
        const each = { board, variants: [] };
        expect(hintOn(each, SOLUTIONS.wide), `${shown(each)}the hint is wrong`).to.deep.equal({
          kind: 'mistake',
          position,
        });
      }
    });
    it('points out a mistake on a full board', () => {
      for (const { turn } of TURNS) {
        const board = turn(withCell(SOLUTIONS.wide, { row: 5, column: 7 }, 'X'));
        const each = { board, variants: [] };
        const given = hintOn(each, turn(SOLUTIONS.wide));
        expect(given?.kind, `${shown(each)}the hint is of the wrong kind`).to.equal('mistake');
      }
    });
    it('reveals a blank when no technique helps', () => {
      for (const [picture, answer] of [
        [STUCK, SOLUTIONS.stuck],
        [puzzle('...... ...... ..##.. ..##.. ...... ......'), SOLUTIONS.ring],
      ] as const) {
        for (const { turn } of TURNS.slice(2, 4)) {
          const [each, solution] = [{ ...picture, board: turn(picture.board) }, turn(answer)];
          const given = hintOn(each, solution);
          expect(given?.kind, `${shown(each)}the hint is of the wrong kind`).to.equal('reveal');
          if (given?.kind !== 'reveal') return;
          expect(
            [each.board, solution].map((board) => cellAt(board, given.position)),
            `${shown(each)}it should reveal a blank, with the solution's mark`,
          ).to.deep.equal([BLANK, given.mark]);
        }
      }
    });
    it('has none for a solved board', () => {
      for (const board of [SOLUTIONS.wide, SOLUTIONS.ring]) {
        const given = hintOn({ board, variants: [] }, board);
        expect(given, 'There is nothing left to hint at').to.equal(null);
      }
    });
    it('leaves the puzzle as it was given', () =>
      expectNoChange('hintFor', STUCK, SOLUTIONS.stuck));
  },
);
