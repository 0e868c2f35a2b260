import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { unzipSync } from 'fflate';
import { labFiles } from '../../classroom/grader/node/lab-files.ts';
import { readSubmission } from '../../classroom/grader/node/read-submission.ts';
import { findLab } from '../../classroom/project/lab.ts';
import { readmeTemplate } from '../../classroom/project/readme.ts';
import { useHeadlessShell } from '../support/browser.ts';
import { edited } from '../support/grading.ts';
import { inWorkplace, serveChecker } from '../support/web-checker.ts';

const LESSON = 'lesson-03-interfaces';

describe("a site's checker", () => {
  const { open } = useHeadlessShell();
  let site;
  before(async () => (site = await serveChecker([LESSON, 'noverlap'])));
  after(() => site?.stop());

  it('packs the zip that pack does, with its diagrams, and a replay follows', async () => {
    const lab = findLab('noverlap');
    const { files: packed } = await readSubmission(lab, lab.folder);
    const readme = String(Buffer.from(packed.get('noverlap/README.md')));
    const blank = readme.replace(/(?<=<!-- diagrams -->)[^]*(?=<!-- \/diagrams)/, '\n');
    const files = new Map(labFiles(lab)).set('noverlap/README.md', Buffer.from(blank));
    const tab = await open(site.url);
    const download = tab.waitForEvent('download');
    const [score, isUpToDate] = await inWorkplace(
      tab,
      lab.id,
      files,
      `workplace.answer('pack').then(async ({ score, work }) =>
        [score, work === (await workplace.check({})).work])`,
    );
    expect([score, isUpToDate]).to.deep.equal([100, true]);
    const found = unzipSync(readFileSync(await (await download).path()));
    expect(Object.keys(found)).to.have.length(packed.size + 1);
    for (const [path, bytes] of packed) {
      expect(String(Buffer.from(found[path])), path).to.equal(String(Buffer.from(bytes)));
    }

    const starter = new Map(labFiles(lab, 'starter')).set(
      'noverlap/README.md',
      Buffer.from(readmeTemplate(lab)),
    );
    const { shown } = await inWorkplace(
      tab,
      lab.id,
      starter,
      `workplace.check({}).then(({ lines }) => {
      const { id, failures } = lines.find((line) => line.failures.length > 0);
      return workplace.answer('failure', { line: id, test: failures[0].test });
    })`,
    );
    expect(shown.replay.moments).to.have.length.above(0);
  });

  it("reads a lesson's classes for its rubric and its design report", async () => {
    const tab = await open(site.url);
    const files = edited(LESSON);
    const [check, design] = await inWorkplace(
      tab,
      LESSON,
      files,
      `Promise.all([workplace.check({}), workplace.answer('design')])`,
    );
    expect(check.earned, check.cause).to.equal(check.max);
    expect(atob(design.code.image.split(',')[1])).to.include('Town');
    const { cause } = await inWorkplace(tab, LESSON, new Map(), 'workplace.check({})');
    expect(cause).to.include('You have no src/index.ts');
  });
});
