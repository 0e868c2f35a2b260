import { expect } from 'chai';
import { edited, gradeFiles, lostLines } from '../../../support/grading.ts';
import { RELEASE } from '../../../support/release.ts';
import { PLAIN_ENGINE } from './plain-engine.ts';

describe('a plain, slow Binario engine', () => {
  it('earns full marks', async function () {
    // Each change grades another plain one, among the fixtures' games.
    if (!RELEASE) this.skip();
    const files = edited('binario', [
      ['plain.ts', PLAIN_ENGINE],
      ['index.ts', /^export .*(generator|rules|solver)\/.*$/gm, ''],
      ['index.ts', /$/, "export * from './plain.ts';"],
      ['play/hint-for.ts', '../solver/next-step.ts', '../plain.ts'],
    ]);
    expect(lostLines(await gradeFiles('binario', files))).to.deep.equal([]);
  }).timeout(600_000);
});
