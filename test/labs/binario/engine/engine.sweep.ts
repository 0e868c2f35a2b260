import { expect } from 'chai';
import { Random } from '#framework';
import { BOARD_SHAPES, describeRequest, DIFFICULTIES } from '../../../../labs/binario/contract.ts';
import { puzzleToId } from '../../../../labs/binario/given/formats/unruly-id.ts';
import { generate, solve } from '../../../../labs/binario/src/index.ts';
import { RELEASE, runs } from '../../../support/release.ts';
import { countByRules, countBySolver, GRID_COUNTS } from './grid-counts.ts';
import { expectSound, generated, request, RULE_SETS } from './puzzles.ts';
import { NO_UNRULY, unrulySolves } from './unruly.ts';

/** Each change takes one of these for each set of rules. */
const SIDES = [8, 10, 12, 14, 16, 18, 20];

describe("Binario's engine, at length", () => {
  for (const counts of GRID_COUNTS) {
    const { variants } = counts;
    it(`counts the full boards of 6 and 8: ${variants.join(', ') || 'plain'}`, () => {
      expect(countByRules(6, variants)).to.equal(counts[6]);
      if (RELEASE) expect(countBySolver(8, variants, 'normal')).to.equal(counts[8]);
    });
  }

  for (const [index, variants] of RULE_SETS.entries()) {
    it(`makes every promised square: ${variants.join(', ') || 'plain'}`, () => {
      for (const side of RELEASE ? SIDES : [SIDES[index % SIDES.length]]) {
        for (const difficulty of side === 8 ? ['easy', 'normal'] : DIFFICULTIES) {
          for (let seed = 0; seed < runs(1, 5); seed++) {
            const made = generated(request(side, { variants, difficulty, seed }));
            expect(solve(made)).to.include({ solutions: 1, difficulty });
            if (seed === 0 && side <= 14) expectSound(made, difficulty);
          }
        }
      }
    });
  }

  it('ends each request up to 30 x 30 with a puzzle, or a refusal that names it', () => {
    const random = new Random(1);
    const stride = RELEASE ? 2 : 26;
    for (let width = 4; width <= 30; width += stride) {
      for (let height = 4; height <= 30; height += stride) {
        const wanted = request(width, {
          height,
          shape: random.pick(BOARD_SHAPES),
          variants: random.pick(RULE_SETS),
          difficulty: random.pick(DIFFICULTIES),
          seed: random.nextSeed(),
        });
        const { puzzle, refusal } = generate(wanted);
        if (refusal) expect(refusal).to.include(describeRequest(wanted));
        else expect(solve(puzzle)).to.include({ solutions: 1, difficulty: wanted.difficulty });
        if (puzzle && width * height <= 160) expectSound(puzzle, wanted.difficulty);
      }
    }
  });

  it('makes easy and normal puzzles that Unruly solves, and hard ones that it cannot', function () {
    if (NO_UNRULY && !process.env.CI) this.skip();
    for (const side of RELEASE ? [8, 10, 14, 20, 30] : [8, 14]) {
      for (const variants of [[], ['unique']]) {
        for (const difficulty of DIFFICULTIES) {
          for (let seed = 0; seed < runs(1, 3); seed++) {
            const id = puzzleToId(generated(request(side, { variants, difficulty, seed })));
            expect(unrulySolves(id), id).to.equal(difficulty !== 'hard');
          }
        }
      }
    }
  });
});
