import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { expectAccessible } from '../support/accessibility.ts';
import { arcadeHere } from '../support/arcade-here.ts';
import { ROOT, tempFolder } from '../support/arcade.ts';
import { useHeadlessShell } from '../support/browser.ts';
import { startDesk } from '../support/desk.ts';

describe("the desk's questions about a student's code", () => {
  const { open } = useHeadlessShell();
  let desk;
  after(() => desk?.kill());

  it('are made on demand, hide their answers, and reach neither grade nor report', async () => {
    const cwd = tempFolder();
    cpSync(join(ROOT, 'test/fixtures/second-solutions/noverlap'), join(cwd, 'ann'), {
      recursive: true,
    });
    const run = await arcadeHere(['grade', 'noverlap', 'ann', '--out', 'out'], { cwd });
    expect(run.status, run.stderr).to.equal(0);
    desk = await startDesk(join(cwd, 'out'), 'Bo');
    async function exported() {
      await desk.export();
      return ['reports/ann.html', 'results.json'].map((name) =>
        readFileSync(join(cwd, 'out', name), 'utf8'),
      );
    }
    const before = await exported();

    const page = await open(desk.at('review/ann.html'), { viewport: { width: 1366, height: 680 } });
    await page.getByRole('link', { name: 'Questions' }).click();
    await page.getByRole('button', { name: 'Make questions' }).click();
    await page.locator('.talk').waitFor({ timeout: 100_000 });
    expect(await page.locator('.talk > li').count()).to.be.at.least(3);
    expect(await page.locator('.talk').innerText()).not.to.include('breaks the rule');

    const last = page.locator('.talk > li').last();
    await last.getByText('The answer').click();
    await last.locator('replay-player canvas').first().waitFor();
    expect(await last.innerText()).to.include('breaks the rule');
    await expectAccessible(page);
    expect(await exported()).to.deep.equal(before);
  });
});
