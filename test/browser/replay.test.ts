import { expect } from 'chai';
import { expectAccessible } from '../support/accessibility.ts';
import { useBrowser } from '../support/browser.ts';
import { edited } from '../support/grading.ts';
import { quickHandout } from '../support/student.ts';

const MARKUP = '</script><img src=x onerror=alert(1)><!--';

describe('the page of replays', () => {
  const { open } = useBrowser();

  it("plays the student's game from a file, up to the failed expectation", async () => {
    const student = await quickHandout('dr-mario-basic');
    student.write(
      edited('dr-mario-basic', [
        [
          'pill/joystick.ts',
          'pill.move(RIGHT)',
          `(console.log(${JSON.stringify(MARKUP)}), pill.move(LEFT))`,
        ],
      ]),
    );
    const { stdout } = await student.arcade('check', '--line', 'steer');
    const page = await open(/file:\S+/.exec(stdout)[0], { offline: true });
    const picture = () =>
      page
        .locator('canvas')
        .first()
        .evaluate((canvas) => canvas.toDataURL());

    await page.getByText('The test failed here').waitFor();
    expect(await page.locator('.sides pre').allTextContents()).to.deep.equal([
      '[ 4, 5 ]',
      '[ 0, 1 ]',
    ]);
    expect(await page.locator('pre').last().textContent()).to.contain(MARKUP);
    expect(
      (await page.locator('.timeline button').allInnerTexts()).map((text) => text.split(' ')[0]),
    ).to.deep.equal(['start', '←', '→', '→', '✗']);
    const atTheEnd = await picture();

    await page.getByRole('button', { name: '←' }).click();
    const afterLeft = await picture();
    await page.getByRole('button', { name: 'Step back' }).click();
    expect(new Set([atTheEnd, afterLeft, await picture()]).size).to.equal(3);
    await page.getByRole('slider').fill('0');
    expect(await page.locator('figcaption').innerText()).to.equal('Start · Quit');
    await page.getByRole('button', { name: 'Play' }).click();
    await page.getByText('The test failed here').waitFor();
    expect(await picture()).to.equal(atTheEnd);

    await page
      .getByLabel('Failed test')
      .selectOption('steer: draws the pill where it was moved to');
    expect(await page.locator('canvas').count()).to.equal(2);
    await expectAccessible(page);
  });
});
