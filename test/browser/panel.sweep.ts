import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { findLab } from '../../classroom/project/lab.ts';
import { pictureOf } from '../../labs/dr-mario-basic/rubric/picture.ts';
import { expectAccessible, expectNoFinding } from '../support/accessibility.ts';
import { startDevServer, untilBuilt, writeFiles } from '../support/arcade.ts';
import { useHeadlessShell } from '../support/browser.ts';
import { STOPPED_CLOCK } from '../support/game-clock.ts';
import { edited } from '../support/grading.ts';
import { pointsIn } from '../support/points.ts';
import { quickHandout } from '../support/student.ts';

const LAB = 'dr-mario-basic';
const LAPTOP = { viewport: { width: 1366, height: 680 } };
const TABS = ['Next step', 'Assignment', 'Objects', 'Diagrams', 'Hand in'];
const NO_DROP = ['bottle/gravity.ts', '> 0) dropAllTheWay(bottle);', '> 0) return;'];

const tab = (page, name) => page.getByRole('tab', { name }).click();
const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();
const sees = (page, text) => page.getByText(text).first().waitFor();

describe("the student's page, from a fresh handout", function () {
  this.timeout(120_000);
  const browser = useHeadlessShell();
  let student, server, points;
  const save = (...edits) => student.write(edited(LAB, edits));
  const whenBuiltWith = (pattern) => untilBuilt(server.url, pattern);
  /** Saves one file, and waits for the page that it brings. */
  async function saveFile(page, file, text) {
    const loaded = page.waitForEvent('load');
    writeFiles(student.folder, { [file]: text });
    await loaded;
  }
  const scoreOn = (page) => page.locator('.points').textContent();
  const open = (url, options) => browser.open(url, { ...options, script: STOPPED_CLOCK });
  before(async () => {
    points = await pointsIn(findLab(LAB));
    student = await quickHandout(LAB, 'noverlap');
    server = await startDevServer([LAB], { cwd: student.folder, bin: student.bin });
  });
  after(() => server.stop());

  it('leads from the starter to first points, and names a build error', async () => {
    const page = await open(server.url, LAPTOP);
    await sees(page, 'Begin in a state that draws a title');
    expect(await scoreOn(page)).to.equal(`0 / ${points.max}`);
    const file = `labs/${LAB}/src/dr-mario.ts`;
    const starter = readFileSync(join(student.folder, file), 'utf8');
    const help = starter.replace('Your game goes here.', 'Arrows move. P to pause.');
    await saveFile(page, file, help);
    const won = ['move-help', 'pause-help'];
    expect(await scoreOn(page)).to.equal(`${points.of(...won)} / ${points.max}`);
    await sees(page, 'Just won');
    expect(await page.locator('.won button').allInnerTexts()).to.deep.equal(won);

    await saveFile(page, file, 'class {');
    await sees(page, 'This page could not be built');
    await sees(page, 'no test can be run');
    expect(await page.locator('#tab .problem').textContent()).to.contain(`${file}:1`);
  });

  it('finds a broken rule through its replay, and packs the mended game', async () => {
    writeFiles(student.folder, { [`labs/${LAB}/README.md`]: 'Steer the pills. No known bugs.' });
    save(NO_DROP);
    await whenBuiltWith(/dropOneRow\(bottle\)[^;]*> 0\) return;/);
    const page = await open(server.url, LAPTOP);
    expect(await scoreOn(page)).to.equal(`${points.max - points.of('drop')} / ${points.max}`);
    await page.getByLabel('tests fail').selectOption({ index: 1 });
    const chosen = await page.getByLabel('tests fail').inputValue();
    await sees(page, 'The test failed here');
    expect(await page.locator('.sides .board').count()).to.equal(2);
    const { y, height } = await page.getByRole('slider', { name: 'Frame' }).boundingBox();
    expect(y + height).to.be.below(680);

    const actual = await page.locator('.sides .board').last().getAttribute('aria-label');
    await press(page, 'Open the game here');
    await sees(page, 'Frozen at tick');
    const { board } = await page.evaluate('document.querySelector(".game").game.snapshot()');
    expect(
      pictureOf(board)
        .replaceAll(/^ ?(\d+)/gm, 'Row $1:')
        .replaceAll('\n', '; '),
    ).to.equal(actual);
    const tick = async () => Number(/\d+/.exec(await page.locator('.clock span').innerText()));
    const before = await tick();
    await press(page, 'Step one tick');
    expect(await tick()).to.equal(before + 1);
    await sees(page, /PillProxy #1\s+Pill #1/);

    await sees(page, 'PlayState: steering');
    for (const name of TABS) {
      await tab(page, name);
      await expectNoFinding(page);
      await expectAccessible(page);
    }

    await tab(page, 'Next step');
    const mended = `${LAB}/src/${NO_DROP[0]}`;
    await saveFile(page, `labs/${mended}`, edited(LAB).get(mended));
    await sees(page, `The test “${chosen}” passes now`);
    await tab(page, 'Hand in');
    await press(page, 'Pack Lab10.zip');
    await sees(page, `Lab10.zip scores ${points.max} / ${points.max}`);
    expect(existsSync(join(student.folder, 'Lab10.zip'))).to.equal(true);
    rmSync(join(student.folder, 'Lab10.zip'));
    await page.evaluate('dispatchEvent(new Event("focus"))');
    await sees(page, 'is no longer there');
  });

  it('lights no state of a dropped machine, in a frozen game too, and finds a state by its class', async () => {
    save(['phases/paused.ts', "name = 'paused'", "name = 'PAUSED'.toLowerCase() as 'paused'"]);
    await whenBuiltWith(/PAUSED/);
    const page = await open(server.url, LAPTOP);
    await sees(page, 'Phase: welcome');
    await page.keyboard.press('Enter');
    await sees(page, 'PlayState: steering');
    await page.keyboard.press('p');
    await sees(page, 'Phase: paused');
    const lit = () => page.locator('.live-states .entity.lit').allTextContents();
    expect((await lit()).join())
      .to.contain('Paused')
      .and.not.contain('Playing');
    await tab(page, 'Objects');
    await press(page, 'Freeze');
    await page.locator('.game').focus();
    await page.keyboard.press('Escape');
    await sees(page, 'Phase: paused');
    await page.keyboard.press('Enter');
    await sees(page, 'PlayState: not running');
    expect(await lit()).to.have.length(1);
    const scaleOf = (text) => text.getScreenCTM().a;
    expect(await page.locator('.live-states .lit text').first().evaluate(scaleOf)).to.be.above(0.9);
  });

  it('shows the line in hand while the rest wait, and no score until they are in', async () => {
    const page = await (await browser.newContext(LAPTOP)).newPage();
    const line = { title: 'A line', points: 1, earned: 0, failures: [] };
    const lines = [
      { ...line, id: 'rest', isWaiting: true },
      { ...line, id: 'mended', earned: 1 },
    ];
    const state = { lab: { assignment: '' }, lines, inHand: 'mended', changed: ['mended'] };
    const body = `retry: 600000\ndata: ${JSON.stringify(state)}\n\n`;
    await page.route('**/state.events*', (route) =>
      route.fulfill({ contentType: 'text/event-stream', body }),
    );
    await page.goto(`${server.url}check/`);
    await sees(page, 'This line passes');
    expect(await page.locator('.score').innerText()).to.match(
      /Checking…\s+1 line to go\s+✓ Just won/,
    );
    expect(await page.locator('.points').count()).to.equal(0);
    const mark = await page.getByRole('img', { name: 'being checked' }).boundingBox();
    expect(mark.height).to.be.below(30);
    await expectAccessible(page);
  });

  it("opens one of a test's games with the harm that another has done to it", async () => {
    const shared = `private static total = 0;
      private get points(): number { return ShapesGame.total; }
      private set points(total: number) { ShapesGame.total = total; }`;
    student.write(edited('noverlap', [['shapes-game.ts', 'private points = 0;', shared]]));
    const url = new URL('../noverlap/', server.url).href;
    await untilBuilt(url, 'ShapesGame.total');
    const page = await open(url, LAPTOP);
    await sees(page, 'Next: Several games');
    const actual = await page.locator('.sides pre').last().textContent();
    await press(page, 'Open game 1 here');
    await sees(page, 'Frozen at tick');
    const snapshot = await page.evaluate('document.querySelector(".game").game.snapshot()');
    expect(snapshot.points).to.be.above(0).and.equal(Number(actual));

    for (const viewport of [
      { width: 683, height: 680 },
      { width: 390, height: 760 },
    ]) {
      await page.setViewportSize(viewport);
      const game = await page.locator('.game canvas').boundingBox();
      const panel = await page.locator('arcade-panel').boundingBox();
      expect(game.x + game.width <= panel.x || game.y + game.height <= panel.y).to.equal(true);
      expect(await page.locator('.game canvas').isVisible()).to.equal(true);
    }
    await press(page, 'Hide the panel');
    await sees(page, /The game is frozen[^]*into a test/);
    await page.reload();
    await sees(page, /The game is frozen[^]*into a test/);
  });

  it('opens with the game alone on a phone, and outlives an endless loop', async () => {
    save(['phases/welcome.ts', /override draw\(g: Graphics\): void \{/, '$& while (g) {}']);
    await whenBuiltWith(/while ?\(g\)/);
    const page = await open(server.url, { viewport: { width: 390, height: 760 } });
    await sees(page, /A loop was still running[^]*welcome\.ts:\d+/);
    expect(await page.getByRole('tab').count()).to.equal(0);
    await press(page, 'Check my work');
    await sees(page, 'Is there a loop that never ends?');
    const alone = await open(`${server.url}check/`, LAPTOP);
    await sees(alone, 'called from');
    expect(browser.problems.splice(0).join()).to.contain('A loop was still running');
  });
});
