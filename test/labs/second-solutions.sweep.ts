import { join } from 'node:path';
import { expect } from 'chai';
import { allLabs, lineage } from '../../classroom/project/lab.ts';
import { readSubmission } from '../../classroom/grader/node/read-submission.ts';
import { ROOT } from '../support/arcade.ts';
import { gradeFiles, lostLines } from '../support/grading.ts';
import { RELEASE } from '../support/release.ts';

// Each was written by a model that had the handout and never saw the reference. When one fails, mend
// the rubric or the assignment, unless the solution breaks a rule that the assignment states.
describe('a second solution, with another design, other speeds and other looks', () => {
  for (const lab of allLabs()) {
    it(`earns every line of ${lab.id}`, async function () {
      // It is slow, and each change grades a plain Binario among the fixtures' games.
      if (lab.id === 'binario' && !RELEASE) this.skip();
      const { files } = await readSubmission(
        lab,
        join(ROOT, 'test/fixtures/second-solutions', lab.id),
      );
      for (const { id } of lineage(lab)) {
        expect(lostLines(await gradeFiles(id, files, { solves: lab })), id).to.deep.equal([]);
      }
    });
  }
});
