import { existsSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import yauzl from 'yauzl';
import { findLab } from '../../../classroom/project/lab.ts';
import { labFiles } from '../../../classroom/grader/node/lab-files.ts';
import { ROOT, run, writeFiles } from '../../support/arcade.ts';
import { unpackedBundle } from './bundle.ts';

// The sweep beside this file runs setup.sh too. Here the checkout's packages stand in for it.
describe('arcade gradescope', () => {
  const reference = labFiles(findLab('dr-mario-extra'));
  let bundle;

  before(async function () {
    if (process.platform !== 'linux') this.skip();
    bundle = await unpackedBundle('dr-mario-extra');
    symlinkSync(join(ROOT, 'node_modules'), join(bundle.root, 'source/arcade/node_modules'));
    await run(process.execPath, [join(bundle.root, 'source/arcade/bin/ready.js')]);
  });

  it('has two executable scripts at its top, with LF line ends', async () => {
    const modes = {};
    for await (const entry of (await yauzl.openPromise(bundle.zip)).eachEntry()) {
      modes[entry.fileName] = entry.externalFileAttributes >>> 16;
    }
    for (const script of ['setup.sh', 'run_autograder']) {
      expect(modes[script]).to.equal(0o100755);
      expect(Buffer.from(bundle.files[script]).toString()).to.match(/^#![^\r]+$/);
    }
  });

  it('holds no solution', () => {
    const everything = Buffer.concat(Object.values(bundle.files));
    expect(
      Object.keys(bundle.files).filter((path) => /labs\/.*\/(src|diagrams|README)/.test(path)),
    ).to.deep.equal([]);
    expect([...reference].filter(([, bytes]) => everything.includes(bytes))).to.deep.equal([]);
  });

  it('gives 0 and the cause for an empty submission, and flags it for the instructor', async () => {
    const { score, output, tests, leaderboard } = await bundle.submit({});
    expect([score, tests.length]).to.deep.equal([0, 14]);
    expect(output).to.include('It is empty.');
    expect(leaderboard).to.deep.equal([{ name: 'Held', value: 'NEEDS-A-LOOK' }]);
  });

  it('leaves no result when the grader itself fails, since a result must have a score', async () => {
    const rubric = join(bundle.root, 'source/arcade/labs/dr-mario-extra/rubric');
    rmSync(rubric, { recursive: true });
    const slip =
      "import { line } from '#rubric'; line('a', 1, 'A', () => it('slips', () => slip()));";
    for (const code of [slip, 'syntax error']) {
      writeFiles(rubric, { 'a.rubric.ts': code });
      writeFiles(join(bundle.root, 'submission'), reference);
      const { status, stderr } = await run(join(bundle.root, 'run_autograder'), []);
      expect([status, existsSync(join(bundle.root, 'results/results.json'))]).to.deep.equal([
        1,
        false,
      ]);
      expect(stderr).to.match(/The grader failed|is broken/);
    }
  });
});
