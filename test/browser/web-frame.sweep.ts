// The game and the panel beside the editor.
import { expect } from 'chai';
import { zipSync } from 'fflate';
import { expectNoFinding } from '../support/accessibility.ts';
import { useHeadlessShell } from '../support/browser.ts';
import { useFirefox } from '../support/firefox.ts';
import { edited } from '../support/grading.ts';
import { useSite } from '../support/site.ts';
import { NOT_KEPT_OFFLINE, publishedCourse, STILL_GAME } from '../support/web-course.ts';

const FILE = 'labs/noverlap/src/shapes-game.ts';
/** Each is on a line of its own: the top is line 3, `tick` line 8 and `draw` line 9. */
const gameWith = ({ top = '', create = '', tick = '', draw = '' }) =>
  `import { p } from '#framework';
  const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));
  ${top}
  export class ShapesGame {
    size = { width: 500, height: 500 };
    at = p.createVector(1, 0.00001);
    constructor({ storage }) { ${create} }
    tick() { ${tick} }
    draw(g) { g.background('teal'); ${draw} }
    snapshot() { return { circles: [], round: 1, points: 0, over: false }; }
  }`;

const tab = (page, name) => page.getByRole('tab', { name }).click();
const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();
const sees = (page, text) => page.getByText(text).first().waitFor();
const printed = (page, hasText) => page.getByRole('log').filter({ hasText }).waitFor();
const game = (page) => page.locator('.game-screens iframe:only-child').contentFrame();

async function write(page, text) {
  await page.locator('.cm-content').press('Control+a');
  await page.keyboard.insertText(text);
}

async function add(page, name, bytes) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    press(page, 'Add image, sound'),
  ]);
  await chooser.setFiles({ name, mimeType: '', buffer: Buffer.from(bytes) });
}

function addSolution(page, lab, edits) {
  const files = [...edited(lab, edits)].filter(([path]) => path.includes('/src/'));
  return add(page, 'Lab.zip', zipSync(Object.fromEntries(files)));
}

describe('the game beside the editor', function () {
  this.timeout(180_000);
  const server = useSite(publishedCourse);

  describe('in Chromium', () => {
    const browser = useHeadlessShell();
    const viewport = { width: 1366, height: 680 };
    const open = (lab, script = STILL_GAME) =>
      browser.open(`${server.url}?lab=${lab}`, { viewport, script: NOT_KEPT_OFFLINE + script });
    const own = useSite(publishedCourse);

    it('follows the typing, keeps its saves, shows what it prints, and has no way out', async () => {
      const page = await open('noverlap', '');
      await game(page).locator('canvas').waitFor();
      const create = `storage.write('runs', (storage.read('runs') ?? '') + 'x'); console.log(storage.read('runs') + '!');`;
      await write(page, gameWith({ create }));
      await printed(page, /^\s*x!/);
      await press(page, 'Restart the game');
      await printed(page, 'xx!');
      const reach = game(page).locator('canvas');
      expect(await reach.evaluate(() => origin)).to.equal('null');
      expect(await reach.evaluate(() => indexedDB.open('a')).catch(String)).to.contain(
        'SecurityError',
      );

      await tab(page, 'Objects');
      await sees(page, /p5\.Vector #1 \{ x: 1, y: 0\.00001, z: 0\s\}/);
      await press(page, 'Freeze');
      await sees(page, 'Frozen at tick');
      await press(page, 'Play on');

      await write(
        page,
        gameWith({ tick: 'for (let n = 0; n < 1000; n++) console.log(n, "<b>");' }),
      );
      await printed(page, 'More was printed');
      expect(await page.locator('[role=log] p').count()).to.be.at.most(200);
      expect(await page.locator('[role=log] b').count()).to.equal(0);

      await write(page, 'class {');
      await sees(page, 'This is your last game that built');
      await game(page).locator('canvas').waitFor();
      await tab(page, 'Next step');
      await press(page, 'index.ts');
      await page
        .locator('#tab .problem')
        .getByRole('button', { name: `${FILE}:1` })
        .click();
      await page.locator('.cm-activeLine', { hasText: 'class {' }).waitFor();
      await write(page, gameWith({ draw: 'null.x;' }));
      await printed(page, `at ${FILE}:9`);
      await write(page, `\n${gameWith({ draw: 'null.x;' })}`);
      await printed(page, `at ${FILE}:10`);
      expect(await page.evaluate('document.activeElement.className')).to.contain('cm-content');
      await press(page, 'index.ts');
      await page.getByRole('log').getByRole('button').first().click();
      await page.locator('.cm-activeLine', { hasText: 'null.x' }).waitFor();
      await expectNoFinding(page);

      await add(page, 'beep.mp3', '<html>Not found</html>');
      await press(page, 'shapes-game.ts');
      await write(page, gameWith({ create: "p.loadSound('beep.mp3').play();" }));
      await game(page).getByText("assets/beep.mp3 can't be played").waitFor();
      expect(
        browser.problems.splice(0).filter((text) => !text.includes('TypeError')),
      ).to.deep.equal([]);

      await press(page, 'beep.mp3');
      await press(page, 'Delete');
      await game(page).getByText('There is no sound "beep.mp3"').waitFor();
      expect(browser.problems.splice(0)).to.have.lengthOf(1);
    });

    it("opens a test's game, with its states and diagrams, in a lab that builds on another", async () => {
      const page = await open('dr-mario-extra');
      const edit = [
        '../../dr-mario-basic/src/pill/joystick.ts',
        'pill.move(RIGHT)',
        'pill.move(LEFT)',
      ];
      await page.locator('.points').waitFor();
      await addSolution(page, 'dr-mario-extra', [edit]);
      await sees(page, 'Just won');
      await page.locator('#tab[aria-busy=false] replay-player .open').first().waitFor();
      await page.locator('replay-player .open').first().click();
      await sees(page, 'Frozen at tick');
      await sees(page, 'Current states');
      await tab(page, 'Diagrams');
      const viewer = page.locator('arcade-panel iframe').contentFrame();
      await viewer.locator('.viewport [role=button]').first().waitFor({ timeout: 120_000 });
      await viewer.getByRole('searchbox').fill('Joystick');
      await viewer.getByRole('searchbox').press('Enter');
      await press(viewer, 'Open in the editor');
      await page.locator('.cm-activeLine', { hasText: 'Joystick' }).waitFor();
      await press(page, 'Live states');
      await page.locator('.live-states .entity.lit').first().waitFor({ timeout: 120_000 });
    });

    it("plays Binario's own page, hears its worker, and leaves the editor its focus", async () => {
      const page = await open('binario');
      await press(page, 'Hide the panel');
      await addSolution(page, 'binario');
      await press(page, 'index.ts');
      await page.locator('.cm-content').press('Control+Home');
      await page.keyboard.insertText('console.log("Loaded");\n');
      await printed(page, 'Loaded');
      await game(page).locator('a[href^="#/"]').first().waitFor();
      expect(await page.evaluate('document.activeElement.className')).to.contain('cm-content');
      await game(page)
        .locator('body')
        .evaluate(() => Boolean(new Worker('worker-0')));
      await printed(page, /Loaded\s+\(×\d\)/);
    });

    it("gives a lesson's hints and its ending, keeps its place, and plays offline", async () => {
      const page = await browser.open(`${own.url}?lab=lesson-01-sketch`, {
        viewport,
        script: STILL_GAME,
      });
      await press(page, 'Show a hint');
      await sees(page, 'Hint:');
      await page.locator('#tab[aria-busy=false] replay-player').waitFor();
      const tabBox = page.locator('#tab');
      await tabBox.evaluate(async (box) => {
        await new Promise((done) => ((box.onscroll = done), (box.scrollTop = 200)));
        window.seen = { places: new Set(), wasHeld: false };
        new MutationObserver(() => {
          seen.places.add(box.scrollTop);
          seen.wasHeld ||= box.ariaBusy === 'true';
        }).observe(box, { attributes: true, childList: true, subtree: true });
      });
      await page.locator('.cm-content').press('Enter');
      await page.waitForFunction('seen.wasHeld');
      await page.locator('#tab[aria-busy=false]').waitFor();
      expect(await page.evaluate('[...seen.places]')).to.deep.equal([200]);

      await page.evaluate('navigator.serviceWorker.ready.then(() => {})');
      own.stop();
      await page.reload();
      await game(page).locator('canvas').waitFor();
      await addSolution(page, 'lesson-01-sketch');
      await sees(page, 'You have finished this lesson');
      await sees(page, 'Our solution, and yours');
    });
  });

  describe('in Firefox, where it may share the thread of the page', () => {
    const open = useFirefox();

    it('ends each kind of endless run, names its line, and loses no key', async () => {
      const page = await open(`${server.url}?lab=noverlap`, { script: NOT_KEPT_OFFLINE });
      await page.locator('.game-screens iframe').wait();
      await page.locator('arcade-panel >>> [aria-label="Hide the panel"]').click();
      await page.locator('.cm-content').click();
      const textOf = (selector) => `document.querySelector('${selector}').textContent`;
      for (const [parts, line] of [
        [{ top: 'try { while (true); } catch (error) { console.log(error); }' }, 3],
        [{ tick: 'while (true);' }, 8],
        [{ draw: 'while (g);' }, 9],
        [{ tick: 'fib(99);' }, 2],
      ]) {
        await page.keyboard.down('Control');
        await page.keyboard.press('a');
        await page.keyboard.up('Control');
        await page.evaluate(
          (text) => document.execCommand('insertText', false, text),
          gameWith(parts),
        );
        await page.waitForFunction(
          `${textOf('[role=log]')}.includes('at ${FILE}:${Number(line)}')`,
        );
      }
      // The pauses let the game begin again, and hang, between keys.
      await page.keyboard.type(';1;2;3', { delay: 500 });
      expect(await page.evaluate(textOf('.cm-content'))).to.match(/;1;2;3$/);
    });
  });
});
