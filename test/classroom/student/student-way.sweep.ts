import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { allLabs, lineage } from '../../../classroom/project/lab.ts';
import { labFiles } from '../../../classroom/grader/node/lab-files.ts';
import { arcadeHere } from '../../support/arcade-here.ts';
import { startDevServer, tempFolder, writeFiles } from '../../support/arcade.ts';
import { useHeadlessShell } from '../../support/browser.ts';
import { graderFor } from '../../support/grading.ts';
import { runs } from '../../support/release.ts';
import { npm } from '../../support/student.ts';

const withCrlf = (bytes) => Buffer.from(bytes).toString().replaceAll('\n', '\r\n');

describe("the student's way, from a handout to a graded zip", function () {
  this.timeout(600_000);
  const { open } = useHeadlessShell();

  async function expectStarterToRun(lab, folder, choice) {
    const { max } = (await graderFor(lab.id)).rubric;
    const first = await npm(['run', 'check', ...choice], folder);
    expect(first.stdout).to.contain(`${lab.title}: 0 / ${max}`).and.contain('No type errors.');
    expect(first.status).to.equal(1);

    const server = await startDevServer(choice, {
      cwd: folder,
      bin: join(folder, 'bin/arcade.js'),
    });
    try {
      const page = await open(server.url);
      await page.locator('.game').locator('canvas, button').first().waitFor();
      expect(await page.locator('.problem').count()).to.equal(0);
      await page.close();
    } finally {
      await server.stop();
    }
    return first;
  }

  // Each way installs its own packages, so only the release check goes every lab's.
  for (const lab of allLabs().slice(0, runs(1, Infinity))) {
    it(lab.id, async () => {
      const folder = join(tempFolder(), 'My Labs');
      const { max } = (await graderFor(lab.id)).rubric;
      expect(await arcadeHere(['handout', lab.id, '--out', folder])).to.include({ status: 0 });
      // With a lab and the one that it builds on, a fresh handout begins with the latter.
      const choice = lab.buildsOn ? [lab.id] : [];

      const first = await expectStarterToRun(lab, folder, choice);
      expect(first.stderr).to.contain('Installing packages');

      for (const { id } of lineage(lab)) {
        rmSync(join(folder, 'labs', id, 'src'), { recursive: true });
      }
      // The lab itself is written last, as by a student who has moved on to it.
      for (const [path, bytes] of [...labFiles(lab)].toReversed()) {
        writeFiles(join(folder, 'labs'), { [path]: withCrlf(bytes) });
      }
      const own = join(folder, 'labs', lab.id);
      writeFileSync(join(own, 'README.md'), withCrlf(readFileSync(join(lab.folder, 'README.md'))));

      expect(await npm(['run', 'uml'], folder)).to.include({ status: 0 });
      const second = await npm(['run', 'check'], folder);
      expect(second.stdout)
        .to.contain(`${lab.title}: ${max} / ${max}`)
        .and.contain('No type errors.');
      expect(second.status).to.equal(0);
      expect(await npm(['exec', '--no', 'tsc'], folder), 'as an editor sees it').to.include({
        status: 0,
      });
      expect(await npm(['test'], folder)).to.include({ status: 0 });
      expect((await npm(['run', 'pack'], folder)).stdout).to.contain(`Score: ${max} / ${max}`);

      const { stdout } = await arcadeHere([
        'grade',
        lab.id,
        join(folder, `${lab.submission}.zip`),
        '--json',
      ]);
      expect(JSON.parse(stdout).submissions[0]).to.include({ status: 'graded', score: max });
    });
  }
});
