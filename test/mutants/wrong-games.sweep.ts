import { expect } from 'chai';
import { readMutantsFile, wrongFiles } from '../../classroom/author/holes/mutants-file.ts';
import { labFiles } from '../../classroom/grader/node/lab-files.ts';
import { allLabs } from '../../classroom/project/lab.ts';
import { edited, gradeFiles, graderFor, lostLines } from '../support/grading.ts';
import { RELEASE } from '../support/release.ts';

const MORE_EDITS = {
  // A fifth of a grading's time goes on the reference's patience with a request that it must refuse.
  binario: [['generator/puzzle-maker.ts', /MAX_ATTEMPTS = \d+/, 'MAX_ATTEMPTS = 50']],
};

/** Each change grades the first of each kind, and the release check grades them all. */
const kindOf = ({ loses, held }) => (held ? 'held' : loses.length > 1 ? 'several lines' : 'plain');

for (const lab of allLabs()) {
  const { wrongGames } = readMutantsFile(lab);
  const filesOf = (game) =>
    edited(lab.id, MORE_EDITS[lab.id], wrongFiles(lab, labFiles(lab), game));
  const isFirst = (game) => game === wrongGames.find((each) => kindOf(each) === kindOf(game));

  describe(`the wrong games of ${lab.id}`, () => {
    // The first line that one loses is the line that it is there for.
    it('have one for every line, and edits that fit the reference', async () => {
      const { rubric } = await graderFor(lab.id);
      const aimedAt = new Set(wrongGames.map(({ loses }) => loses[0]));
      expect(rubric.lines.filter((line) => !aimedAt.has(line.id))).to.deep.equal([]);
      for (const game of wrongGames) expect(() => filesOf(game)).not.to.throw();
    });

    for (const game of RELEASE ? wrongGames : wrongGames.filter(isFirst)) {
      const { name, loses, held } = game;
      it(`${name}: loses ${loses.join(', ') || 'nothing'}`, async () => {
        const grade = await gradeFiles(lab.id, filesOf(game));
        const lost = lostLines(grade);
        expect(lost, `it loses ${lost.join(', ')}`).to.have.members(loses);
        expect(grade.holds.length > 0, 'held for review').to.equal(held);
      });
    }
  });
}
