// One student's whole way through a lab on the web. Puppeteer drives both browsers alike.
import { existsSync, readFileSync, watch } from 'node:fs';
import { on } from 'node:events';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { expect } from 'chai';
import { unzipSync } from 'fflate';
import { launch } from 'puppeteer-core';
import { findLab } from '../../classroom/project/lab.ts';
import { arcadeHere } from '../support/arcade-here.ts';
import { tempFolder } from '../support/arcade.ts';
import { findBrowser, findHeadlessShell } from '../support/browser.ts';
import { FIREFOX } from '../support/firefox.ts';
import { edited } from '../support/grading.ts';
import { pointsIn } from '../support/points.ts';
import { runs } from '../support/release.ts';
import { serve } from '../support/site.ts';
import { NOT_KEPT_OFFLINE, publishedCourse, STILL_GAME } from '../support/web-course.ts';
import { zipOf } from '../support/zips.ts';

const LAB = 'dr-mario-basic';
const NO_DROP = ['bottle/gravity.ts', '> 0) dropAllTheWay(bottle);', '> 0) return;'];
const SPRITE = [
  ['dr-mario.ts', /^/, "import { p } from '#framework';\n"],
  ['dr-mario.ts', '  draw(g', "  private readonly star = p.loadImage('assets/star.png');\n$&"],
  [
    'dr-mario.ts',
    'current.draw(g);',
    "$&\ng.image(this.star, 0, 0);\nconsole.log('Drew', this.star.width);",
  ],
];

/** The release check takes the whole browser. */
const SHELL = runs(findHeadlessShell(), undefined);

const BROWSERS = {
  Chromium: (downloadPath) => ({
    executablePath: SHELL ?? findBrowser(),
    headless: SHELL ? 'shell' : true,
    args: ['--no-sandbox', '--disable-component-update', '--disable-quic'],
    downloadBehavior: { policy: 'allow', downloadPath },
  }),
  Firefox: (folder) => ({
    browser: 'firefox',
    executablePath: FIREFOX,
    extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': folder },
  }),
};

for (const name of runs(['Chromium'], Object.keys(BROWSERS))) {
  describe(`a lab on the web, in ${name}`, function () {
    this.timeout(runs(300_000, 900_000));
    const problems = [];
    let server, browser, page, settings, downloads;

    const find = (selector, text) =>
      page.waitForSelector(`>>> ${selector}::-p-text("${text}")`, { visible: true });
    const press = (text) => find('button', text).then((button) => button.click());
    const scoreIs = (text) => find('.points', text);

    async function start() {
      browser = await launch({ ...settings, defaultViewport: { width: 1366, height: 680 } });
      page = await browser.newPage();
      page.setDefaultTimeout(runs(60_000, 180_000));
      page.on('pageerror', (error) => problems.push(String(error)));
      page.on('request', (request) => {
        const url = request.url();
        if (url.startsWith('http') && !url.startsWith(server.url)) problems.push(url);
      });
      await page.evaluateOnNewDocument(NOT_KEPT_OFFLINE + STILL_GAME);
      await page.goto(`${server.url}?lab=${LAB}`);
    }

    async function rewrite(file, text) {
      await page.locator(`.file-list [title="${file}"]`).click();
      await page.focus('.cm-content');
      await page.keyboard.down('Control');
      await page.keyboard.press('a');
      await page.keyboard.up('Control');
      await page.evaluate(`document.activeElement.dispatchEvent(
        Object.assign(new Event('paste'), { clipboardData: { getData: () => ${JSON.stringify(String(text))} } }),
      )`);
    }

    function drop(file, bytes) {
      return page.evaluate(`{
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array([${[...bytes].join()}])], '${file}'));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      }`);
    }

    before(async function () {
      downloads = tempFolder();
      settings = { ...BROWSERS[name](downloads), userDataDir: tempFolder(), timeout: 90_000 };
      if (!existsSync(settings.executablePath ?? '') && !process.env.CI) this.skip();
      server = await serve(await publishedCourse());
    });
    after(async () => {
      await browser?.close();
      server?.stop();
    });

    it('leads from the starter to a zip that earns the score on the page', async () => {
      const lab = findLab(LAB);
      const { max, of } = await pointsIn(lab);
      await start();
      await scoreIs(`0 / ${max}`);
      const starter = String(lab.files.get('starter/dr-mario.ts'));
      await rewrite(
        'dr-mario.ts',
        starter.replace('Your game goes here.', 'Arrows move. P to pause.'),
      );
      await scoreIs(`${of('move-help', 'pause-help')} / ${max}`);

      const code = [...edited(LAB, [NO_DROP])].filter(([path]) => path.includes('/src/'));
      await drop('my-work.zip', zipOf(new Map(code)));
      await scoreIs(`${max - of('drop')} / ${max}`);
      await press('Open the game here');
      await find('', 'Frozen at tick');
      await rewrite('gravity.ts', edited(LAB).get(`${LAB}/src/${NO_DROP[0]}`));
      await scoreIs(`${max} / ${max}`);
      await press('Leave the test');

      await drop('star.png', createCanvas(7, 7).toBuffer('image/png'));
      await find('', 'Added assets/star.png');
      await rewrite('dr-mario.ts', edited(LAB, SPRITE).get(`${LAB}/src/dr-mario.ts`));
      await find('.printout ', 'Drew 7');
      await rewrite('README.md', 'Steer the pills. No known bugs.');
      await page.waitForSelector('[data-stored=true]');

      await browser.close();
      await start();
      await scoreIs(`${max} / ${max}`);
      await press('Hand in');
      const zip = join(downloads, `${lab.submission}.zip`);
      const watcher = watch(downloads).unref();
      const changes = on(watcher, 'change');
      await press('Pack');
      await find('.packed h3', `scores ${max} / ${max}`);
      // Firefox first makes an empty file of that name.
      while (!existsSync(zip) || readFileSync(zip).length === 0) await changes.next();
      watcher.close();
      expect(unzipSync(readFileSync(zip))).to.include.keys(`${LAB}/assets/star.png`);
      const { stdout } = await arcadeHere(['grade', LAB, zip, '--json']);
      expect(JSON.parse(stdout).submissions[0]).to.include({ status: 'graded', score: max });
      expect(problems, 'exceptions, and requests that left the site').to.deep.equal([]);
    });
  });
}
