import { expect } from 'chai';
import { findLab } from '../../../../classroom/project/lab.ts';
import { labFiles } from '../../../../classroom/grader/node/lab-files.ts';
import { edited, gradeFiles, graderFor } from '../../../support/grading.ts';

describe("Binario's rubric", () => {
  const lab = findLab('binario');
  const earned = ({ status, lines }) => [status, lines.reduce((sum, line) => sum + line.earned, 0)];

  it('gives the reference full marks', async () => {
    const { max } = (await graderFor('binario')).rubric;
    expect(earned(await gradeFiles('binario', labFiles(lab)))).to.deep.equal(['graded', max]);
  });

  it('gives the starter 0', async () => {
    expect(earned(await gradeFiles('binario', labFiles(lab, 'starter')))).to.deep.equal([
      'graded',
      0,
    ]);
  });

  for (const answer of ['undefined', 'null', '[]', '({})', 'true', 'first']) {
    it(`gives 0, and has no error of its own, when every function returns ${answer}`, async () => {
      const index = lab.exports
        .map((name) => `export const ${name} = (first) => ${answer};`)
        .join('\n');
      expect(
        earned(await gradeFiles('binario', edited('binario', [['index.ts', index]]))),
      ).to.deep.equal(['graded', 0]);
    });
  }
});
