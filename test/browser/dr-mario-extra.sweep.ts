import { expect } from 'chai';
import { expectAccessible } from '../support/accessibility.ts';
import { frames, letPass, passUntil, settle } from '../support/game-clock.ts';
import { atOnce, button, phaseOf, playUntil, press, SNAPSHOT, useGames } from './games-site.ts';

/** Notes the words that the canvas is given, and each tone that starts. */
const SPIES = `{
  window.written = new Set();
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (...values) {
    written.add(values[0]);
    fillText.apply(this, values);
  };
  window.tones = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    tones.push(this.context);
    start.call(this, when);
  };
  window.audioContexts = 0;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      audioContexts++;
    }
  };
}`;

describe('Dr. Mario Extra in a browser', () => {
  const open = useGames();
  const openGame = (script = '') => open('dr-mario-extra', { script: SPIES + script });

  async function earnPlace(page) {
    await playUntil(page, 'Save');
    await page.locator('input[type=text]:focus').waitFor();
  }

  async function sign(page, name) {
    await page.keyboard.type(name);
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Play again' }).waitFor();
  }

  it('is silent until the first gesture, and then lets two players hold keys at once', async () => {
    const page = await openGame();
    expect(await page.evaluate('audioContexts')).to.equal(0);
    await page.keyboard.press('KeyV');
    await passUntil(page, `${SNAPSHOT}.pill.length > 0`);
    await page.waitForFunction('tones.length > 0 && tones[0].state === "running"');

    await page.keyboard.down('KeyA');
    await page.keyboard.down('ArrowRight');
    // Each wall is three moves away, so both keys must repeat.
    await letPass(page, 500);
    const { pill, rival, board } = await page.evaluate(SNAPSHOT);
    expect([board.length, pill[0].column, rival.pill[1].column]).to.deep.equal([10, 0, 7]);
    await expectAccessible(page);
  });

  it('keeps names with accents and markup as text, from two tabs and after a reload', async () => {
    const first = await openGame();
    const second = await first.context().newPage();
    await second.goto(first.url());
    await button(second, 'Versus').waitFor();
    for (const page of [first, second]) await earnPlace(page);
    await expectAccessible(second);
    await sign(second, '<b>&amp;');
    await sign(first, 'Zoë Müm 李');

    await second.reload();
    await second.waitForFunction('written.has("Zoë Müm 李") && written.has("<b>&amp;")');
    expect(await second.locator('canvas').getAttribute('aria-description')).to.contain(
      'Zoë Müm 李',
    );
    expect(await second.getByLabel('Sound').isChecked()).to.equal(true);
    expect((await second.evaluate(SNAPSHOT)).highScores).to.have.length(2);
  });

  it('plays on with storage blocked, and says so', async () => {
    const page = await openGame(
      "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } });",
    );
    await earnPlace(page);
    await sign(page, 'Ana');
    await page.getByText('Storage is full or blocked').waitFor();
    await page.waitForFunction('written.has("Ana")');
    await settle(page);
    await page.keyboard.press('Enter');
    await page.waitForFunction(`${SNAPSHOT}.phase === 'playing'`);
  });

  const names = async (page) => (await page.evaluate(SNAPSHOT)).highScores.map(({ name }) => name);

  it('counts in, asks before quitting, and remembers its options', async () => {
    const page = await openGame();
    await page.getByLabel('Viruses').fill('21');
    await page.getByLabel('Speed').fill('3');
    await page.getByLabel('Sound').uncheck();
    await page.reload();
    expect(await page.getByLabel('Speed').inputValue()).to.equal('3');
    expect(await page.getByLabel('Sound').isChecked()).to.equal(false);
    await button(page, 'Start').click();
    await page.locator('canvas[aria-description*="Go in"]').waitFor();
    expect((await page.evaluate(SNAPSHOT)).board).to.have.length(21);
    await page.keyboard.press('Escape');
    await press(page, 'Keep playing');
    expect(await phaseOf(page)).to.equal('playing');
    for (const name of ['Quit', 'Yes, quit']) await press(page, name);
    expect(await phaseOf(page)).to.equal('quit');
  });

  it('takes the second name after a click on Save, and keeps it through a reload', async () => {
    const page = await openGame();
    await playUntil(page, 'Save', 'alternate');
    await page.locator('input[type=text]:focus').waitFor();
    await page.keyboard.type('Ana');
    await press(page, 'Save');
    await frames(page, 4);
    await page.keyboard.type('Max\n');
    await button(page, 'Play again').waitFor();
    await page.reload();
    await button(page, 'Start').waitFor();
    expect(await names(page)).to.deep.equal(['Ana', 'Max']);
  });

  it('takes a double Enter for one, at the first name and at the last', async () => {
    const page = await openGame();
    await playUntil(page, 'Save', 'alternate');
    const field = page.locator('input[type=text]:focus');
    const enter = () => page.keyboard.press('Enter');
    await field.waitFor();
    for (const [name, next] of [
      ['Ana', field],
      ['Max', button(page, 'Play again')],
    ]) {
      await page.keyboard.type(name);
      await atOnce(page, enter, next, enter);
    }
    expect([await phaseOf(page), await names(page)]).to.deep.equal(['over', ['Ana', 'Max']]);
  });

  it('keeps a score through a reload at the name prompt', async () => {
    const page = await openGame();
    await playUntil(page, 'Save');
    await page.reload();
    await button(page, 'Start').waitFor();
    expect(await names(page)).to.deep.equal(['Player 1']);
  });
});
