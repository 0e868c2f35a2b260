import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import yauzl from 'yauzl';
import { findLab } from '../../../classroom/project/lab.ts';
import { labFiles } from '../../../classroom/grader/submissions/files.ts';
import { ROOT, run } from '../../support/arcade.ts';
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

  it('gives 0 and the cause for an empty submission', async () => {
    const { score, output, tests } = await bundle.submit({});
    expect([score, tests.length]).to.deep.equal([0, 14]);
    expect(output).to.include('It is empty.');
  });

  it('writes a result with no score when the grader itself dies', async () => {
    rmSync(join(bundle.root, 'source/arcade/labs/dr-mario-extra/rubric'), { recursive: true });
    const results = await bundle.submit(reference);
    expect(results).not.to.have.any.keys('score', 'tests');
    expect(results.output).to.include('The grader failed');
  });
});
