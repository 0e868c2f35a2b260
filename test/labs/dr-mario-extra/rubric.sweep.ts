import { expect } from 'chai';
import { findLab } from '../../../classroom/project/lab.ts';
import { labFiles } from '../../../classroom/grader/node/lab-files.ts';
import { edited, gradeFiles, lostLines } from '../../support/grading.ts';
import { RELEASE, runs } from '../../support/release.ts';

const extra = findLab('dr-mario-extra');
const BASIC = '../../dr-mario-basic/src';

/** Choices that the assignment leaves open: the choice, the line most at stake, and the edits. */
const LIBERTIES = [
  [
    'the slowest pills, with no faster drop',
    'versus',
    [`${BASIC}/play/rules.ts`, 'ROW_MS = 500', 'ROW_MS = 2000'],
    [`${BASIC}/pill/pill.ts`, 'this.hurrying = on', ''],
  ],
  ['the fastest pills', 'score', [`${BASIC}/play/rules.ts`, 'ROW_MS = 500', 'ROW_MS = 200']],
  [
    'no pause before a match goes, and the quickest fall',
    'animated-drop',
    [`${BASIC}/play/clearing.ts`, 'SHOW_MS = 300', 'SHOW_MS = 1'],
    [
      'play/dropping.ts',
      /FIRST_ROW_MS = 130;\s+const SHORTEST_ROW_MS = 45/,
      'FIRST_ROW_MS = 25, SHORTEST_ROW_MS = 25',
    ],
  ],
  [
    'a fresh board after each life, at the slowest pace',
    'lives',
    [`${BASIC}/play/rules.ts`, 'ROW_MS = 500', 'ROW_MS = 2000'],
    ['play/extra-play.ts', 'sweep(): void {', '$& this.currentBottle = this.rules.deal(1);'],
  ],
  ['a table of three', 'high-scores', ['scores/high-scores.ts', 'PLACES = 5', 'PLACES = 3']],
  ['a table of ten', 'high-scores', ['scores/high-scores.ts', 'PLACES = 5', 'PLACES = 10']],
];

describe('the rubric of Dr. Mario Extra', () => {
  // rubric.test.ts has the first seed, and seeds.sweep.ts tries the reference on its own rubric.
  for (let seed = 2; seed <= runs(1, 20); seed++) {
    it(`leaves the reference its basic points with seed ${seed}`, async () => {
      const grade = await gradeFiles(extra.buildsOn, labFiles(extra), { seed, solves: extra });
      expect(lostLines(grade)).to.deep.equal([]);
    });
  }

  for (const [liberty, line, ...edits] of LIBERTIES) {
    it(`allows ${String(liberty)}`, async () => {
      const only = RELEASE ? undefined : [line];
      const grade = await gradeFiles(extra.id, edited(extra.id, edits), { only });
      expect(lostLines(grade)).to.deep.equal([]);
    });
  }
});
