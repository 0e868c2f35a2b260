import { expect } from 'chai';
import { MemoryStore } from '#framework';
import { emptyBoard, opposite } from '../../../../labs/binario/contract.ts';
import { MODES } from '../../../../labs/binario/given/packs/catalogue.ts';
import { LESSONS, lessonsFor, TUTORIAL } from '../../../../labs/binario/given/play/lessons.ts';
import { TutorialGate } from '../../../../labs/binario/given/play/tutorial-gate.ts';
import { findBreaches, solve } from '../../../../labs/binario/src/index.ts';
import { at, visit } from './visit.ts';

describe("Binario's lessons", () => {
  it('cover every mode, and are offered for the rules that a puzzle has', () => {
    expect(LESSONS.map(({ mode }) => mode)).to.deep.equal(MODES.map(({ id }) => id));
    const offered = lessonsFor({ board: emptyBoard(8, 8, 'T'), variants: ['unique'] });
    expect(offered.map(({ mode }) => mode)).to.deep.equal(['unique', 'shapes']);
  });

  for (const { title, puzzle, steps } of LESSONS) {
    it(`${title} is easy, needs its rule, and has steps that follow from the lit cells`, () => {
      const { solution, difficulty } = solve(puzzle);
      expect(difficulty).to.equal('easy');
      expect(solve({ ...puzzle, variants: [] }).solutions).to.equal(puzzle.variants.length + 1);

      const board = puzzle.board.map((row) => [...row]);
      for (const { target, mark, because } of steps) {
        const { row, column } = target;
        expect([board[row][column], solution[row][column]]).to.deep.equal(['.', mark]);
        const lit = board.map((cells) => cells.map((cell) => (cell === '#' ? '#' : '.')));
        for (const cell of because) lit[cell.row][cell.column] = board[cell.row][cell.column];
        lit[row][column] = opposite(mark);
        const wrong = { ...puzzle, board: lit };
        expect(findBreaches(wrong).length > 0 || solve(wrong).solutions === 0).to.equal(true);
        board[row][column] = mark;
      }
    });
  }

  it("let only the step's cell through the gate", () => {
    const { playable, row } = visit(new MemoryStore());
    const gate = new TutorialGate(playable, TUTORIAL.steps);
    for (const position of [at(0, 3), at(0, 2), at(0, 2)]) gate.cycle(position);
    expect([row(0), gate.spotlight]).to.deep.equal(['OOX.', TUTORIAL.steps[1]]);
  });
});
