import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { findLab } from '../../../classroom/project/lab.ts';
import { readSubmission } from '../../../classroom/grader/node/read-submission.ts';
import { run, tempFolder, writeFiles } from '../../support/arcade.ts';
import { edited, graderFor } from '../../support/grading.ts';
import { RELEASE } from '../../support/release.ts';
import { userEnv } from '../../support/student.ts';
import { unpackedBundle } from './bundle.ts';

const LAB = findLab(RELEASE ? 'dr-mario-basic' : 'noverlap');

/** A machine whose Node is too old, and a folder of releases whose one Node is this process's. */
async function machineWithOldNode() {
  const name = `node-v20.19.0-linux-${process.arch}`;
  const folder = tempFolder({
    'old/node': '#!/bin/sh\nexit 1\n',
    [`${name}/bin/.keep`]: '',
    'v20.19.0/.keep': '',
  });
  chmodSync(join(folder, 'old/node'), 0o755);
  symlinkSync(process.execPath, join(folder, name, 'bin/node'));
  await run('tar', ['-czf', `v20.19.0/${name}.tar.gz`, name], { cwd: folder });
  const sum = createHash('sha256').update(readFileSync(join(folder, `v20.19.0/${name}.tar.gz`)));
  writeFiles(folder, { 'v20.19.0/SHASUMS256.txt': `${sum.digest('hex')}  ${name}.tar.gz\n` });
  return {
    ...userEnv(),
    PATH: [join(folder, 'old'), process.env.PATH].join(delimiter),
    NODEJS_ORG_MIRROR: pathToFileURL(folder).href,
  };
}

describe('a Gradescope bundle, set up and run by its own scripts', function () {
  this.timeout(600_000);
  let bundle, env, reference, rubric;

  before(async function () {
    if (process.platform !== 'linux') this.skip();
    bundle = await unpackedBundle(LAB.id);
    env = await machineWithOldNode();
    const { status, stderr } = await run('bash', [join(bundle.root, 'source/setup.sh')], {
      cwd: bundle.root,
      env,
    });
    expect(status, stderr).to.equal(0);
    expect(existsSync(join(bundle.root, 'source/node/bin/node'))).to.equal(true);
    reference = (await readSubmission(LAB, LAB.folder)).files;
    ({ rubric } = await graderFor(LAB.id));
  });

  it('gives a good submission full marks', async () => {
    const { score, tests, megabytes } = await bundle.submit(reference, env);
    expect([score, tests.length]).to.deep.equal([rubric.max, rubric.lines.length]);
    expect(megabytes, 'that memory was measured').to.be.above(30);
  });

  it('explains a game that eats memory and has no README', async () => {
    const greedy =
      'export function createGame() { for (const all = []; ; ) all.push(new Uint8Array(1e7).fill(1)); }';
    const { score, tests } = await bundle.submit({ 'src/index.ts': greedy }, env);
    expect(score).to.equal(0);
    expect(tests[0].output).to.include('ran out of memory');
    expect(tests.at(-1)).to.include({ name: 'readme: penalty', score: -10 });
  });

  it('names the place of a syntax error', async () => {
    const broken = edited(LAB.id, [['index.ts', 'export const = 1;']], reference);
    const { score, output, tests } = await bundle.submit(broken, env);
    expect([score, tests.length]).to.deep.equal([0, rubric.lines.length]);
    expect(output).to.include('src/index.ts:1');
  });

  it('gives an empty one 0', async () => {
    expect((await bundle.submit({}, env)).score).to.equal(0);
  });
});
