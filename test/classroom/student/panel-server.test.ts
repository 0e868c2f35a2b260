import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { CheckerProcess } from '../../../classroom/student/panel/server/checker-process.ts';
import { PanelServer } from '../../../classroom/student/panel/server/panel-server.ts';
import { tempFolder } from '../../support/arcade.ts';

/** It hears nothing more once it has begun on the lab "stuck", and ends after any other. */
const CHILD = `process.on('message', ({ id, lab }) => {
  if (lab !== 'stuck') return process.send({ id, result: lab }, () => process.disconnect());
  process.send({ id, progress: {} });
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200_000);
  process.exit();
});`;

describe("the panel's server", () => {
  it('checks the latest save without waiting for an earlier one that is stuck in a loop', async () => {
    const script = join(tempFolder({ 'child.cjs': CHILD }), 'child.cjs');
    const checker = new CheckerProcess(pathToFileURL(script));
    const check = (lab, listeners?) =>
      checker.run({ job: 'check', lab }, listeners).catch(() => 'dropped');
    const stopper = new AbortController();
    const { signal } = stopper;
    const checks = [
      check('stuck', { signal, onProgress: () => stopper.abort() }),
      check('overtaken', { signal }),
      check('mended'),
    ];
    expect(await Promise.all(checks)).to.deep.equal(['dropped', 'dropped', 'mended']);
  });

  it("keeps the names that Objects shows for a test's services", async () => {
    const page = await new PanelServer().addTo('');
    for (const name of ['"Random"', '"MemoryStore"']) {
      expect(page.includes(name), name).to.equal(true);
    }
  });
});
