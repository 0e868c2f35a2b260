import { expect } from 'chai';
import { edited, gradeFiles, graderFor, lostLines } from '../support/grading.ts';
import { RELEASE } from '../support/release.ts';

/**
 * Each mutant is `{ name, loses, edits }`: a small break of the reference, and exactly the lines that
 * it costs on the whole rubric. The first of those is the line that the mutant is there for. Of a
 * rubric that `isSlow`, only that line is run, except in the release check.
 */
export function describeMutants(lab, mutants, { isSlow = false } = {}) {
  describe(`mutants of ${lab}`, () => {
    it('has one for every line', async () => {
      const { rubric } = await graderFor(lab);
      const aimedAt = new Set(mutants.map(({ loses }) => loses[0]));
      expect(rubric.lines.map(({ id }) => id).filter((id) => !aimedAt.has(id))).to.deep.equal([]);
    });

    for (const mutant of mutants) itLoses(lab, mutant, isSlow);
  });
}

export function itLoses(lab, { name, loses, edits, held = false }, isSlow = false) {
  it(`${name}: loses ${loses.join(', ') || 'nothing'}`, async () => {
    const only = isSlow && !RELEASE && loses.length > 0 ? loses.slice(0, 1) : undefined;
    const grade = await gradeFiles(lab, edited(lab, edits), { only });
    const lost = lostLines(grade);
    expect(lost, `it loses ${lost.join(', ')}`).to.have.members(only ?? loses);
    expect(grade.holds.length > 0, 'held for review').to.equal(held);
  });
}
