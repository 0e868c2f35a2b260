import { expect } from 'chai';
import { edited, gradeFiles, lostLines } from '../../support/grading.ts';

describe('a submission that is stuck inside built-ins', () => {
  it('is stopped by the wall clock, loses only that line, and is held', async () => {
    const stuck = 'enter() { const big = Array(1e6).fill(1); for (;;) big.indexOf(2); }\n$&';
    const files = edited('dr-mario-basic', [['phases/quit.ts', 'override handle(', stuck]]);
    const grade = await gradeFiles('dr-mario-basic', files);
    expect(lostLines(grade)).to.deep.equal(['quit']);
    expect(grade.lines.find(({ id }) => id === 'quit').failures[0].kind).to.equal('stuck');
    expect(grade.holds).to.have.length(1);
  });
});
