import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { ROOT, startDevServer } from '../support/arcade.ts';
import { useHeadlessShell } from '../support/browser.ts';
import { STOPPED_CLOCK } from '../support/game-clock.ts';
import { RELEASE } from '../support/release.ts';
import { builtSite, serve } from '../support/site.ts';
import { quickHandout } from '../support/student.ts';
import { saveText, TouchPlayer, withStored } from './binario-game-players.ts';
import { codeIn, nearlyDone } from './binario-game-site.ts';

describe("Binario in a student's project", () => {
  const { open } = useHeadlessShell();
  let project;
  before(async () => (project = await quickHandout('binario')));

  it('opens from the starter, says what is to be written, and leaves the save alone', async () => {
    const server = await startDevServer(['binario'], { cwd: project.folder, bin: project.bin });
    try {
      const stored = saveText(
        { gems: 40, experience: 90 },
        { bookmarks: [nearlyDone(codeIn('first-steps'))] },
      );
      const player = new TouchPlayer(
        await open(server.url, {
          ...TouchPlayer.device,
          ...withStored(server.url, stored),
          script: STOPPED_CLOCK,
        }),
      );
      for (const [part, ...choices] of [
        ['rankOf'],
        ['dailyRequests', 'Daily'],
        ['generate', 'Back', 'Free play', 'Play'],
        ['summarise', 'Back', 'Campaigns'],
        ['openPuzzles', 'Traditional', 'First Steps'],
        ['startAttempt', /^1 6/],
        ['solve', 'Hint'],
      ]) {
        for (const choice of choices) await player.choose(choice);
        await player.see(`${part}() is still to be written`);
      }
      await player.enter({ row: 1, column: 1, mark: 'X' });
      await player.page.reload();
      await player.reach('playing');
      expect(await player.saved()).to.deep.equal(JSON.parse(stored).data);
      expect(
        await player.page.evaluate(() => navigator.serviceWorker.getRegistrations()),
      ).to.deep.equal([]);
      await player.page.close();
    } finally {
      await server.stop();
    }
  });

  it('replaces the cached build with a new one, which then works offline', async () => {
    const [lab, site] = [join(project.folder, 'labs/binario'), join(project.folder, 'dist')];
    cpSync(join(ROOT, 'labs/binario/src'), join(lab, 'src'), { recursive: true });
    async function build(name) {
      appendFileSync(join(lab, 'main.ts'), `document.body.dataset.build = '${name}';\n`);
      const { status, stderr } = await project.arcade('build');
      expect(status, stderr).to.equal(0);
    }
    const cacheNames = (page) => page.evaluate(() => caches.keys());

    if (RELEASE) await build('first');
    else cpSync(await builtSite(), site, { recursive: true });
    const server = await serve(site);
    try {
      const page = await open(`${server.url}binario/`, {
        ...TouchPlayer.device,
        script: STOPPED_CLOCK,
      });
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const [oldCache] = await cacheNames(page);

      await build('second');
      await page.reload();
      await page.locator('[data-build=second][data-screen=home]').waitFor();
      await page.evaluate(async (name) => {
        while (await caches.has(name)) await new Promise(requestAnimationFrame);
      }, oldCache);
      expect(await cacheNames(page)).to.have.length(1);

      server.stop();
      await page.goto(`${server.url}binario/?again#/daily`);
      await page.locator('[data-build=second]').getByText('8 × 8, wrapped').waitFor();
    } finally {
      server.stop();
    }
  }).timeout(300_000);
});
