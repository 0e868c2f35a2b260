import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { expectAccessible } from '../support/accessibility.ts';
import { arcadeHere } from '../support/arcade-here.ts';
import { ROOT, tempFolder, writeFiles } from '../support/arcade.ts';
import { useHeadlessShell } from '../support/browser.ts';
import { gameFiles } from '../support/games.ts';
import { edited } from '../support/grading.ts';

const MARKUP = '</script><img src=x onerror=alert(1)><!--';

/** Checks one line, in a project whose copy of the lab has these files. */
function check(lab, line, files) {
  const cwd = tempFolder();
  cpSync(join(ROOT, 'labs', lab), join(cwd, 'labs', lab), { recursive: true });
  writeFiles(join(cwd, 'labs'), files);
  return arcadeHere(['check', lab, '--line', line], { cwd });
}

describe('the page of replays', () => {
  const { open } = useHeadlessShell();

  it("plays the student's game from a file, up to the failed expectation", async () => {
    const { stdout } = await check(
      'dr-mario-basic',
      'steer',
      edited('dr-mario-basic', [
        [
          'pill/joystick.ts',
          'pill.move(RIGHT)',
          `(console.log(${JSON.stringify(MARKUP)}), pill.move(LEFT))`,
        ],
      ]),
    );
    const page = await open(/file:\S+/.exec(stdout)[0], { offline: true });
    const picture = () =>
      page
        .locator('canvas')
        .first()
        .evaluate((canvas) => canvas.toDataURL());

    await page.getByText('The test failed here').waitFor();
    const boards = await page.locator('.sides .board').all();
    expect(
      await Promise.all(boards.map((board) => board.getAttribute('aria-label'))),
    ).to.deep.equal(['Row 0: .RY.....', 'Row 0: RY......']);
    expect(await page.locator('pre').last().textContent()).to.contain(MARKUP);
    expect(
      (await page.locator('.timeline button').allInnerTexts()).map((text) => text.split(' ')[0]),
    ).to.deep.equal(['start', '←', '←', '←', '←', '←', '→', '✗']);
    const atTheEnd = await picture();

    await page.getByRole('button', { name: '←' }).first().click();
    const afterLeft = await picture();
    await page.getByRole('button', { name: 'Step back' }).click();
    expect(new Set([atTheEnd, afterLeft, await picture()]).size).to.equal(3);
    await page.getByRole('slider').fill('0');
    expect(await page.locator('figcaption').innerText()).to.equal('Start · Quit');
    await page.getByRole('button', { name: 'Play' }).click();
    await page.getByText('The test failed here').waitFor();
    expect(await picture()).to.equal(atTheEnd);

    await expectAccessible(page);
  });

  it('shows the frame of a failed picture test, with the expected place outlined', async () => {
    const files = gameFiles('wrong/noverlap-radius-as-diameter');
    const { stdout } = await check('noverlap', 'drawn', files);
    expect(stdout).to.contain('a circle of radius 70 at x 90, y 130');
    const page = await open(/file:\S+/.exec(stdout)[0], { offline: true });

    await page.getByText('The outline shows where the circle should be').waitFor();
    expect(await page.locator('replay-player canvas').count()).to.equal(2);
    const atTheRim = await page.locator('.pictures img').evaluate(async (image) => {
      await image.decode();
      const context = new OffscreenCanvas(600, 600).getContext('2d');
      context.drawImage(image, 0, 0);
      // The picture has a margin of 12 pixels.
      return [...context.getImageData(12 + 90 + 70, 12 + 130, 1, 1).data];
    });
    expect(atTheRim).to.deep.equal([255, 0, 255, 255]);
    await expectAccessible(page);
  });
});
