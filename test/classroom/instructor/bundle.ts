import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { unzipSync } from 'fflate';
import { arcade, tempFolder, writeFiles } from '../../support/arcade.ts';
import { runMeasured } from '../../support/peak-memory.ts';
import { under } from '../../support/zips.ts';

const MEMORY_MB = 768;

/** A lab's bundle, laid out as Gradescope does under /autograder. */
export async function unpackedBundle(lab) {
  const zip = join(tempFolder(), 'bundle.zip');
  const { status, stderr } = await arcade(['gradescope', lab, '--out', zip]);
  expect(status, stderr).to.equal(0);
  const files = unzipSync(readFileSync(zip));
  const root = tempFolder(under('source/', files));
  cpSync(join(root, 'source/run_autograder'), join(root, 'run_autograder'));
  chmodSync(join(root, 'run_autograder'), 0o755);

  async function submit(submission, env = process.env) {
    rmSync(join(root, 'submission'), { recursive: true, force: true });
    mkdirSync(join(root, 'submission'));
    writeFiles(join(root, 'submission'), submission);
    const { megabytes } = await runMeasured(join(root, 'run_autograder'), [], { cwd: root, env });
    expect(megabytes).to.be.below(MEMORY_MB);
    const results = JSON.parse(readFileSync(join(root, 'results/results.json'), 'utf8'));
    for (const part of [results, ...(results.tests ?? [])]) {
      expect(part).to.include({ output_format: 'text' });
      expect(part.output).to.be.a('string');
    }
    for (const { name, score, max_score: max, status: verdict } of results.tests ?? []) {
      expect([typeof name, typeof score, typeof max]).to.deep.equal(['string', 'number', 'number']);
      expect(verdict).to.equal(score === max ? 'passed' : 'failed');
    }
    return { ...results, megabytes };
  }
  return { zip, files, root, submit };
}
