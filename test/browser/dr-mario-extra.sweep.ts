import { expect } from 'chai';
import { expectAccessible } from '../support/accessibility.ts';
import { useBrowser } from '../support/browser.ts';
import { IS_SETTLED, letPass, passUntil, STOPPED_CLOCK } from '../support/game-clock.ts';
import { builtSite, serve } from '../support/site.ts';

const SNAPSHOT = 'document.querySelector(".game").game.snapshot()';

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

/** Scatters pills at full speed, game after game, until one earns a place in the table. */
const PLAY_FOR_A_PLACE = `{
  const { game } = document.querySelector('.game');
  const press = (key) => game.handle({ type: 'keyDown', key, repeat: false });
  game.handle({ type: 'control', id: 'viruses', value: 40 });
  for (let turn = 0; turn < 1e5 && !game.controls().some(({ id }) => id === 'name'); turn++) {
    press('Enter');
    for (let moves = turn % 4; moves > 0; moves--) press(turn % 7 < 3 ? 'ArrowLeft' : 'ArrowRight');
    for (let steps = 0; steps < 60; steps++) game.tick(1000 / 60);
  }
}`;

describe('Dr. Mario Extra in a browser', () => {
  const browser = useBrowser();
  let site;
  before(async () => (site = await serve(await builtSite())));
  after(() => site?.stop());

  async function openGame(context, script = '') {
    const page = await (context ?? (await browser.newContext())).newPage();
    await page.addInitScript(STOPPED_CLOCK + SPIES + script);
    await page.goto(`${site.url}dr-mario-extra/?seed=1`);
    await page.getByRole('button', { name: 'Versus' }).waitFor();
    return page;
  }

  async function earnPlace(page) {
    await page.evaluate(PLAY_FOR_A_PLACE);
    await letPass(page, 50);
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
    const context = await browser.newContext();
    const [first, second] = [await openGame(context), await openGame(context)];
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
      undefined,
      "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } });",
    );
    await earnPlace(page);
    await sign(page, 'Ana');
    await page.getByText('Storage is full or blocked').waitFor();
    await page.waitForFunction('written.has("Ana")');
    await page.waitForFunction(IS_SETTLED);
    await page.keyboard.press('Enter');
    await page.waitForFunction(`${SNAPSHOT}.phase === 'playing'`);
  });
});
