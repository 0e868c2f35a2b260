import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect } from 'chai';
import { findLab } from '../../../classroom/project/lab.ts';
import { labFiles } from '../../../classroom/grader/node/lab-files.ts';
import { ROOT, run, tempFolder } from '../../support/arcade.ts';
import { useHeadlessShell } from '../../support/browser.ts';
import { passUntil, STOPPED_CLOCK } from '../../support/game-clock.ts';
import { runs } from '../../support/release.ts';
import { serve } from '../../support/site.ts';
import { quickHandout } from '../../support/student.ts';

const PARCEL = join(ROOT, 'node_modules/parcel/lib/bin.js');
const PAGE = 'labs/dr-mario-basic/index.html';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

describe('plain Parcel', () => {
  const { newContext } = useHeadlessShell();
  const folders = (dist) => ['--dist-dir', dist, '--cache-dir', tempFolder(), '--no-autoinstall'];

  async function expectToPlay(url) {
    const page = await (await newContext()).newPage();
    await page.addInitScript(STOPPED_CLOCK);
    await page.goto(url);
    await page.getByRole('button', { name: 'Start' }).click();
    await passUntil(page, "document.querySelector('.game').game.snapshot().pill?.[0].row > 0");
    expect(await page.locator('a').count(), 'links to pages that are not there').to.equal(0);
    await page.close();
  }

  async function solvedHandout() {
    const student = await quickHandout('dr-mario-basic');
    student.write(labFiles(findLab('dr-mario-basic')));
    return student.folder;
  }

  it('serves a playable lab in a handout', async () => {
    const [cwd, port] = [await solvedHandout(), await freePort()];
    const args = [
      PARCEL,
      PAGE,
      '--host',
      '127.0.0.1',
      '--port',
      `${port}`,
      ...folders(tempFolder()),
    ];
    const child = spawn(process.execPath, args, { cwd });
    try {
      let output = '';
      for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
        if ((output += chunk).includes('Built in')) break;
      }
      await expectToPlay(`http://127.0.0.1:${port}/`);
    } finally {
      child.kill();
    }
  });

  const places = { 'the checkout': async () => ROOT, 'a handout': solvedHandout };
  for (const [place, folder] of Object.entries(places).slice(0, runs(1, 2))) {
    it(`builds a playable lab in ${place}`, async () => {
      const dist = tempFolder();
      const args = [PARCEL, 'build', PAGE, '--public-url', './', ...folders(dist)];
      const { status, stderr } = await run(process.execPath, args, { cwd: await folder() });
      expect(status, stderr).to.equal(0);
      const site = await serve(dist);
      await expectToPlay(site.url).finally(site.stop);
    });
  }
});
