import { expect } from 'chai';
import { manualNote } from '../../classroom/grader/grading/results.ts';
import { skiaCanvas } from '../../classroom/grader/node/skia.ts';
import { gameFiles, VERDICTS } from '../support/games.ts';
import { gradeFiles } from '../support/grading.ts';

describe('where pixels are falsified', () => {
  before(() => (skiaCanvas.falsifiesPixels = () => true));
  after(() => delete skiaCanvas.falsifiesPixels);

  it('a line that looks at the picture is neither won nor lost, and the student is told', async () => {
    const name = 'wrong/noverlap-half-size';
    const grade = await gradeFiles('noverlap', gameFiles(name), { seed: 1 });
    const open = grade.lines.filter(({ isUnchecked }) => isUnchecked);
    expect(grade.lines.flatMap(({ failures }) => failures)).to.deep.equal([]);
    expect(open.map(({ id }) => id)).to.include.members(VERDICTS[name].loses);
    expect(open.map(({ earned }) => earned)).to.deep.equal(open.map(() => 0));
    expect(grade.score).to.be.above(0);
    expect(manualNote(grade.lines)).to.include('for privacy').and.include(open[0].id);
  });
});
