import { createHash } from 'node:crypto';
import { expect } from 'chai';
import { BOARD_SHAPES, DIFFICULTIES } from '../../../../labs/binario/contract.ts';
import { generate, nextStep } from '../../../../labs/binario/src/index.ts';
import { request, RULE_SETS } from './puzzles.ts';

// A daily puzzle is made from its seed, and its best time is saved under its clues.
describe("Binario's seeds", () => {
  it('give the puzzles and the steps that release 0.2.0 gave', () => {
    const hash = createHash('sha256');
    let seed = 0;
    for (const variants of RULE_SETS) {
      for (const difficulty of DIFFICULTIES) {
        const shape = BOARD_SHAPES[++seed % BOARD_SHAPES.length];
        const { puzzle } = generate(request(12, { variants, difficulty, shape, seed }));
        hash.update(JSON.stringify(puzzle));
        for (let step = nextStep(puzzle); step; step = nextStep(puzzle)) {
          hash.update(JSON.stringify(step));
          puzzle.board[step.position.row][step.position.column] = step.mark;
        }
      }
    }
    expect(hash.digest('hex').slice(0, 16)).to.equal('a302e14cb9d19bca');
  });
});
