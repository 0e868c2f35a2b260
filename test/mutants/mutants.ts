import { expect } from 'chai';
import { edited, gradeFiles, graderFor, lostLines } from '../support/grading.ts';

/**
 * Each mutant is `{ name, loses, edits }`: a small break of the reference, and exactly the lines that
 * it must cost. The first of those is the line that the mutant is there for. `skips` names
 * slow lines that its edits can't reach.
 */
export function describeMutants(lab, mutants) {
  describe(`mutants of ${lab}`, () => {
    it('has one for every line', async () => {
      const { rubric } = await graderFor(lab);
      const aimedAt = new Set(mutants.map(({ loses }) => loses[0]));
      expect(rubric.lines.map(({ id }) => id).filter((id) => !aimedAt.has(id))).to.deep.equal([]);
    });

    for (const { name, loses, edits, skips, held = false } of mutants) {
      it(`${name}: loses ${loses.join(', ') || 'nothing'}`, async () => {
        const { rubric } = await graderFor(lab);
        const only = skips && rubric.lines.map(({ id }) => id).filter((id) => !skips.includes(id));
        const grade = await gradeFiles(lab, edited(lab, edits), { only });
        expect(lostLines(grade)).to.have.members(loses);
        expect(grade.holds.length > 0, 'held for review').to.equal(held);
      });
    }
  });
}
