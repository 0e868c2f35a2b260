import { expect } from 'chai';
import { findLab } from '../../../classroom/project/lab.ts';
import { labFiles } from '../../../classroom/grader/node/lab-files.ts';
import { gradeFiles, lostLines } from '../../support/grading.ts';

const [basic, extra] = [findLab('dr-mario-basic'), findLab('dr-mario-extra')];

describe("the two Dr. Mario labs on each other's rubric", () => {
  it('the extra reference loses no basic line', async () => {
    const grade = await gradeFiles(basic.id, labFiles(extra), { solves: extra });
    expect(lostLines(grade)).to.deep.equal([]);
  });

  it('the basic reference earns only difficulty, and is not held', async () => {
    const grade = await gradeFiles(extra.id, labFiles(basic), { solves: basic });
    expect(grade.lines.filter(({ earned }) => earned > 0).map(({ id }) => id)).to.deep.equal([
      'difficulty',
    ]);
    expect([grade.status, grade.holds]).to.deep.equal(['graded', []]);
  });
});
