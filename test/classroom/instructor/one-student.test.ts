import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { LocalAssessor } from '../../../classroom/instructor/class-run/assessor.ts';
import { ClassDecisions } from '../../../classroom/instructor/class-run/class-decisions.ts';
import { gradeClass } from '../../../classroom/instructor/class-run/class-run.ts';
import { LabRun } from '../../../classroom/instructor/class-run/lab-run.ts';
import { OutFolder } from '../../../classroom/instructor/class-run/out-folder.ts';
import { similarPairs } from '../../../classroom/instructor/similarity/similar-pairs.ts';
import { readLab } from '../../../classroom/project/lab.ts';
import { GOOD, toyCourse } from '../../support/toy-course.ts';

const filesOf = (work) =>
  new Map(Object.entries(work).map(([path, text]) => [`sums/${path}`, Buffer.from(text)]));

describe("an exception over one student's files", () => {
  it('holds that student, and the rest are graded', async () => {
    const course = toyCourse();
    const out = new OutFolder(course.path('out'), 'sums');
    out.begin();
    course.write({ 'out/sources/blocked': 'A file, where a folder is wanted' });
    const good = async () => ({ files: filesOf(GOOD), holds: [] });
    const reads = { unread: () => Promise.reject(new Error('No access')), blocked: good, good };
    const students = Object.entries(reads).map(([id, read]) => ({
      id,
      name: id,
      file: id,
      labs: {},
      holds: [],
      read,
    }));
    const settings = { seed: 1, assessor: new LocalAssessor(), out };
    const labs = [await LabRun.of(readLab(course.path('labs/sums')), settings)];
    const decisions = new ClassDecisions(out, students, labs);
    const graded = await gradeClass({ students, labs, decisions, out, lanes: 1, onProgress() {} });

    const parts = graded.map(({ outcome }) => outcome.parts[0]);
    expect(parts.map(({ score }) => score)).to.deep.equal([null, 100, 100]);
    expect(parts[0].holds.join()).to.contain('No access');
    expect(parts[1].holds.join()).to.contain('Its pages could not be made');
    expect(parts[2].holds).to.deep.equal([]);
    const report = readFileSync(join(out.folder, 'reports/blocked.html'), 'utf8');
    expect(report).to.contain('100 / 100').and.not.contain(out.folder);
  });

  it('leaves what it cannot read out of the search for similar pairs, by name', async () => {
    const solutions = [
      { id: 'deep', code: () => filesOf({ 'src/index.ts': `a${'.b'.repeat(1e5)}` }) },
      { id: 'lost', code: () => Promise.reject(new Error('Gone.')) },
      { id: 'good', code: () => filesOf(GOOD) },
    ];
    const { unread } = await similarPairs(solutions, new Map());
    expect(unread).to.deep.equal(['deep (sums/src/index.ts)', 'lost']);
  });
});
