import { expect } from 'chai';
import { edited, gradeFiles, lostLines } from './grading.ts';

/** The most that one misdrawn thing may cost, unless a single line is worth more. */
const MOST_POINTS = 15;

/**
 * Grades variants of a game on the whole rubric. Each is `[name, the lines that it loses, ...edits]`,
 * and an edit is `[from, to]` in index.ts, or `[file, from, to]`.
 */
export function describeVariants(title, lab, files, variants, { areMisdrawn = false } = {}) {
  describe(title, () => {
    for (const [name, loses, ...edits] of variants) {
      it(`${name}: loses ${loses || 'nothing'}`, async () => {
        const grade = await gradeVariant(lab, files, edits);
        const failed = grade.lines.filter(({ failures }) => failures.length > 0);
        const failures = failed.flatMap((line) => line.failures);
        const reasons = failures.map((each) => `${each.test}: ${each.expected}; ${each.actual}`);
        expect(lostLines(grade), reasons.join('\n')).to.have.members(loses.match(/\S+/g) ?? []);
        for (const { kind } of failures) expect(kind).to.equal('assertion');
        if (!areMisdrawn || failed.length === 1) return;
        expect(failed.reduce((sum, { points }) => sum + points, 0)).to.be.within(1, MOST_POINTS);
      });
    }
  });
}

export function gradeVariant(lab, files, edits, options) {
  const changes = edits.map((edit) => (edit.length === 2 ? ['index.ts', ...edit] : edit));
  return gradeFiles(lab, edited(lab, changes, files), options);
}
