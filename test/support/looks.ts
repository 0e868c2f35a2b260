import { expect } from 'chai';
import { edited, gradeFiles, lostLines } from './grading.ts';
import { runs } from './release.ts';

/** The most that one misdrawn thing may cost. */
const MOST_POINTS = 15;

/**
 * Grades variants of a game on the whole rubric: the first `few` at each change, and all in the
 * release check. Each is `[name, the lines that it loses, ...edits]`, and an edit is `[from, to]`
 * in index.ts, or `[file, from, to]`.
 */
export function describeVariants(title, lab, files, variants, { few, areMisdrawn = false }) {
  describe(title, () => {
    it('can be made in each way', () => {
      for (const [, , ...edits] of variants) {
        expect(variantOf(lab, files, edits)).not.to.deep.equal(files);
      }
    });

    for (const [name, loses, ...edits] of variants.slice(0, runs(few, Infinity))) {
      it(`${name}: loses ${loses || 'nothing'}`, async () => {
        const grade = await gradeVariant(lab, files, edits);
        const failed = grade.lines.filter(({ failures }) => failures.length > 0);
        const failures = failed.flatMap((line) => line.failures);
        const reasons = failures.map((each) => `${each.test}: ${each.expected}; ${each.actual}`);
        expect(lostLines(grade), reasons.join('\n')).to.have.members(loses.match(/\S+/g) ?? []);
        for (const { kind } of failures) expect(kind).to.equal('assertion');
        if (!areMisdrawn) return;
        expect(failed.reduce((sum, { points }) => sum + points, 0)).to.be.within(1, MOST_POINTS);
      });
    }
  });
}

export function gradeVariant(lab, files, edits, options) {
  return gradeFiles(lab, variantOf(lab, files, edits), options);
}

function variantOf(lab, files, edits) {
  const changes = edits.map((edit) => (edit.length === 2 ? ['index.ts', ...edit] : edit));
  return edited(lab, changes, files);
}
