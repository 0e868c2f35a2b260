import { expect } from 'chai';
import { budget, hint, line, z } from '#rubric';
import {
  BLANK,
  describeRequest,
  opposite,
  type Board,
  type Hint,
  type Puzzle,
} from '../contract.ts';
import { call, MARK, POSITION } from './driver.ts';
import { expectPuzzle, GENERATED, request, SEARCH_STEPS } from './expect-puzzles.ts';
import { expectNoStep, expectSound, expectTechnique, expectWalk, STEP } from './expect-steps.ts';
import { cellAt, puzzle, shown, withCell } from './picture.ts';
import { EASY, HARD, NORMAL, SEARCH, STUCK, VARIED } from './puzzles.ts';
import { solutionOf } from './referee.ts';

/** A row that only `completions` helps with. */
const HARD_ROW = 'X...O..X';

line('easy-steps', 4, 'Milestone 6: pairs, gaps and counts give steps that say why', () => {
  hint(
    'Write each technique for one line and one mark, and try it on every row and column with both marks.',
  );
  budget(SEARCH_STEPS);

  it('finds a pair', () => expectTechnique('pair', puzzle('...... ..XX.O')));
  it('finds a gap', () => expectTechnique('gap', puzzle('...... .X.X.O')));
  it('finds a full count', () => expectTechnique('count', puzzle('.... X..X')));
  it('finds nothing where there is nothing', () => expectNoStep(puzzle('X..... ..O...')));
  it('finishes an easy puzzle', () => expectWalk('easy', EASY));
});

line('variant-steps', 2, 'Milestone 6: the steps know wrapping, diagonals, twins and holes', () => {
  hint(
    'pair and gap look over the edge of a wrapped board. diagonal and twin apply only in their own modes.',
  );
  budget(SEARCH_STEPS);

  for (const [technique, picture] of [
    ['pair', puzzle('X......X', 'wrapped')],
    ['diagonal', puzzle('.X.... ..X... ...... ....X.', 'diagonals')],
    ['twin', puzzle('XOXOXO ...... ...... XOXO..', 'unique')],
  ] as const) {
    it(`finds '${technique}' with ${picture.variants[0]}, and not without`, () => {
      expectTechnique(technique, picture);
      if (technique !== 'pair') expectNoStep({ ...picture, variants: [] });
    });
  }
  for (const each of VARIED) {
    it(`finishes an easy puzzle with ${each.variants[0] ?? 'holes'}`, () =>
      expectWalk('easy', each));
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

    it('finds it', () => expectTechnique('last-mark', puzzle('...... X....X')));
    it('prefers an easy step', () =>
      expectTechnique('gap', puzzle('X....X ...... ...... ...... ..O.O.')));
    it('finishes a normal puzzle', () => expectWalk('normal', NORMAL));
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

    it('finds it', () => expectTechnique('completions', puzzle(HARD_ROW)));
    it('prefers a normal step', () =>
      expectTechnique(
        'last-mark',
        puzzle(`${HARD_ROW} ........ ........ ........ ........ X..X...X`),
      ));
    it('finishes a hard puzzle', () => expectWalk('hard', HARD));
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
    const difficultyOf = (each: Puzzle): string =>
      call('solve', z.object({ difficulty: z.optional(z.string()) }), each).difficulty ?? 'none';

    for (const [difficulty, each] of Object.entries({
      easy: EASY,
      normal: NORMAL,
      hard: HARD,
      search: SEARCH,
    })) {
      it(`grades a puzzle as ${difficulty}`, () => {
        expect(difficultyOf(each), `${shown(each)}the difficulty is wrong`).to.equal(difficulty);
      });
    }
    for (const difficulty of ['easy', 'normal'] as const) {
      it(`makes puzzles that are ${difficulty}`, () => {
        for (const offset of [0, 1, 2]) {
          const made = expectPuzzle(request({ difficulty, seed: (request().seed + offset) >>> 0 }));
          expect(
            difficultyOf(made),
            `${shown(made)}which generate made, solve finds another difficulty`,
          ).to.equal(difficulty);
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
    const hintOn = (board: Board, solution: Board): Hint | null =>
      call('hintFor', HINT, { board, variants: [] }, solution);

    it('gives a step', () => {
      const given = hintOn(EASY.board, solutionOf(EASY));
      expect(given?.kind, `${shown(EASY)}the hint is of the wrong kind`).to.equal('step');
      if (given?.kind === 'step') expectSound(given.step, EASY);
    });
    it('points out a mistake that breaks no rule yet', () => {
      const [solution, position] = [solutionOf(EASY), { row: 5, column: 0 }];
      const board = withCell(
        EASY.board,
        position,
        opposite(cellAt(solution, position) === 'X' ? 'X' : 'O'),
      );
      expect(
        hintOn(board, solution),
        `${shown({ board, variants: [] })}the hint is wrong`,
      ).to.deep.equal({ kind: 'mistake', position });
    });
    it('reveals a blank when no technique helps', () => {
      const solution = solutionOf(STUCK);
      const given = hintOn(STUCK.board, solution);
      expect(given?.kind, `${shown(STUCK)}the hint is of the wrong kind`).to.equal('reveal');
      if (given?.kind !== 'reveal') return;
      const cells = [STUCK.board, solution].map((board) => cellAt(board, given.position));
      expect(cells, "It should reveal a blank, with the solution's mark").to.deep.equal([
        BLANK,
        given.mark,
      ]);
    });
    it('has none for a solved board', () => {
      const solution = solutionOf(EASY);
      expect(hintOn(solution, solution), 'There is nothing left to hint at').to.equal(null);
    });
  },
);
