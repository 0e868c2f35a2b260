import { expect } from 'chai';
import { readMutantsFile, wrongFiles } from '../../classroom/author/holes/mutants-file.ts';
import { labFiles } from '../../classroom/grader/node/lab-files.ts';
import { findLab } from '../../classroom/project/lab.ts';
import { edited, gradeFiles, graderFor, lostLines } from '../support/grading.ts';
import { RELEASE } from '../support/release.ts';

/**
 * Grades the wrong games of a lab's mutants.json. The first line that one loses is the line that it
 * is there for. Of a rubric that `isSlow`, only that line is run, except in the release check.
 */
export function describeWrongGames(id, { isSlow = false, moreEdits = [] } = {}) {
  const lab = findLab(id);
  const { wrongGames } = readMutantsFile(lab);

  describe(`the wrong games of ${id}`, () => {
    it('have one for every line', async () => {
      const { rubric } = await graderFor(id);
      const aimedAt = new Set(wrongGames.map(({ loses }) => loses[0]));
      expect(rubric.lines.filter((line) => !aimedAt.has(line.id))).to.deep.equal([]);
    });

    for (const game of wrongGames) {
      const { name, loses, held } = game;
      it(`${name}: loses ${loses.join(', ') || 'nothing'}`, async () => {
        const only = isSlow && !RELEASE && loses.length > 0 ? loses.slice(0, 1) : undefined;
        const files = edited(id, moreEdits, wrongFiles(lab, labFiles(lab), game));
        const grade = await gradeFiles(id, files, { only });
        const lost = lostLines(grade);
        expect(lost, `it loses ${lost.join(', ')}`).to.have.members(only ?? loses);
        expect(grade.holds.length > 0, 'held for review').to.equal(held);
      });
    }
  });
}
