import { expect } from 'chai';
import { atOnce, button, phaseOf, PHONE, playUntil, useGames } from './games-site.ts';

const tapAtOnce = (page, reveal, target) =>
  atOnce(page, reveal, target, async () => {
    const { x, y, width, height } = await target.boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  });

describe('a tap on what has just appeared', () => {
  const open = useGames();

  it('does not quit Dr. Mario as it ends, though a later one does', async () => {
    const page = await open('dr-mario-basic', PHONE);
    await button(page, 'Start').tap();
    await button(page, 'Pause').tap({ trial: true });
    const end = async () => {
      await playUntil(page, 'Play again', 'none');
      await button(page, 'Play again').waitFor();
    };
    await tapAtOnce(page, end, button(page, 'Quit'));
    expect(await phaseOf(page)).to.equal('over');
    await button(page, 'Quit').tap();
    expect(await phaseOf(page)).to.equal('quit');
  });

  it('does not pause a new Noverlap', async () => {
    const page = await open('noverlap', PHONE);
    await tapAtOnce(page, () => button(page, 'Start').tap(), button(page, 'Pause'));
    expect(await button(page, 'Resume').count()).to.equal(0);
  });

  it('leaves the keys with the name field, wherever the second click of two lands', async () => {
    const page = await open('dr-mario-extra');
    const field = page.locator('input[type=text]:focus');
    const clickAgain = async () => {
      const { x, y } = await page.locator('.control.text').boundingBox();
      for (const beside of [10, -100]) {
        await page.mouse.move(x + beside, y + 20);
        await page.mouse.down({ clickCount: 2 });
        await page.mouse.up({ clickCount: 2 });
      }
    };
    await atOnce(page, () => playUntil(page, 'Save'), field, clickAgain);
    expect([await field.count(), await page.evaluate('`${getSelection()}`')]).to.deep.equal([
      1,
      '',
    ]);
  });

  it("does not skip Extra's results", async () => {
    const page = await open('dr-mario-extra', PHONE);
    await playUntil(page, 'Save');
    await button(page, 'Save').tap({ trial: true });
    await tapAtOnce(page, () => button(page, 'Save').tap(), button(page, 'Play again'));
    expect(await phaseOf(page)).to.equal('over');
  });
});
