import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { expectAccessible } from '../support/accessibility.ts';
import { arcadeHere } from '../support/arcade-here.ts';
import { ROOT, tempFolder, writeFiles } from '../support/arcade.ts';
import { useHeadlessShell } from '../support/browser.ts';

const SAMPLE = join(ROOT, 'examples/made-up-class');
const MARKUP = '</script><b id="injected">bold</b>';

/** A game is kept from the browser's globals, so the test itself tries the ways out of its frame. */
const nosyStudent = (address) => ({
  'src/index.ts': `
    // ${MARKUP}
    export function createGame() {
      console.log(${JSON.stringify(`\0]]>${MARKUP}`)});
      return {
        size: { width: 100, height: 100 }, tick() {}, draw() {},
        handle() {},
        controls: () => [{ kind: 'button', id: 'leave', label: 'My window is ' + typeof window }],
        snapshot: () => ({ phase: 'welcome', board: [], pill: [] }),
      };
    }`,
  'README.md': MARKUP,
  'uml.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="fetch('${address}/svg')"><image href="${address}/inner"/></svg>`,
});

describe("a class's pages", () => {
  const { open, problems } = useHeadlessShell();
  const requests = [];
  const server = createServer((request, response) => (requests.push(request.url), response.end()));
  let out;
  const openFile = (name, hash = '') => open(pathToFileURL(join(out, name)).href + hash);
  const namesOn = (page) => page.locator('#students tbody th').allInnerTexts();

  before(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const folder = tempFolder();
    cpSync(join(SAMPLE, 'download'), join(folder, 'class'), { recursive: true });
    const name = process.platform === 'win32' ? 'b' : '<b>';
    writeFiles(
      join(folder, 'class', `${name}_107_assignsubmission_file`),
      nosyStudent(`http://127.0.0.1:${server.address().port}`),
    );
    out = join(folder, 'out');
    const gradebook = join(SAMPLE, 'worksheet.csv');
    const run = await arcadeHere([
      'grade',
      'dr-mario-basic',
      join(folder, 'class'),
      '--out',
      out,
      '--gradebook',
      gradebook,
    ]);
    expect(run.status, run.stderr).to.equal(0);
  });
  after(() => server.close());

  it('show the queue, the spread, the pass rates and who is late', async () => {
    const page = await openFile('index.html');
    expect(await page.locator('#queue > .queue a').allInnerTexts()).to.deep.equal([
      'Sample-Forgetful (105)',
      'Sample-Sinker (102)',
      'Sample-Stacker (101)',
    ]);
    expect(await page.locator('.figures').innerText()).to.match(
      /Graded\s+5\s+Median\s+4\s.*Highest\s+65/s,
    );
    expect(await page.locator('.rates li', { hasText: 'move-help' }).innerText()).to.include('80%');
    expect(await page.locator('main').innerText()).to.include('No submission: Sample-Absent');
    await expectAccessible(page);

    await page.getByLabel('Show').selectOption('Late');
    expect((await namesOn(page)).join()).to.match(/^Sample-Sinker[^,]*$/);
    await page.getByRole('link', { name: 'move-help' }).press('Enter');
    expect((await namesOn(page)).join()).to.match(/^<?b>? 107$/);
    await page.getByLabel('Show').selectOption('Everyone');
    await page.getByLabel('Sort by').selectOption('Highest score');
    expect((await namesOn(page))[0]).to.include('Stacker');
    await page.getByLabel('Find').fill('loop');
    expect(await namesOn(page)).to.have.length(1);
  });

  it('lead from a row to the README, the source, the diagram and the game', async () => {
    const page = await openFile('index.html');
    await page
      .getByRole('row', { name: /Stacker/ })
      .getByRole('link', { name: 'README' })
      .click();
    expect(await page.locator('.beside').innerText())
      .to.include('State pattern')
      .and.include('Nothing ever vanishes');

    await page.getByRole('link', { name: 'Source' }).click();
    await page.getByText('function spawn()').waitFor();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Diagram' }).click();
    expect(
      await page.locator('img').evaluate(async (img) => (await img.decode(), img.naturalWidth)),
    ).to.equal(220);

    await page.getByRole('link', { name: 'Play' }).click();
    await page.getByRole('button', { name: 'Run the game' }).press('Enter');
    const frame = page.frameLocator('iframe');
    await frame.getByRole('button', { name: 'start' }).press('Enter');
    await page.keyboard.press('KeyP');
    expect(await frame.locator('.game').evaluate(({ game }) => game.snapshot().phase)).to.equal(
      'paused',
    );
  });

  it('give a report whose replay plays, with no file beside it', async () => {
    const alone = tempFolder({
      'report.html': readFileSync(join(out, 'reports/Sample-Sinker-102.html')),
    });
    const page = await open(pathToFileURL(join(alone, 'report.html')).href);
    expect(await page.locator('.score').innerText()).to.include('11 / 100');
    await expectAccessible(page);

    const line = page.locator('details', { hasText: 'The pill stops at the bottom' });
    await line.locator('summary').press('Enter');
    const player = line.locator('replay-player').first();
    const picture = () => player.locator('canvas').evaluate((canvas) => canvas.toDataURL());
    const atFailure = await picture();
    await player.getByRole('slider').press('Home');
    expect(await picture()).not.to.equal(atFailure);
    expect(await line.innerText())
      .to.include('Hint:')
      .and.include('Expected');
  });

  it("show a student's markup as text, and let their game and diagram reach nothing", async () => {
    const page = await openFile('review/b-107.html');
    expect(await page.locator('.readme .markdown').innerText()).to.equal(MARKUP);
    expect(await page.locator('.failure').first().innerText()).to.include(`]]>${MARKUP}`);
    for (const view of ['Source', 'Diagram', 'Play']) {
      await page.getByRole('link', { name: view }).click();
      await page.locator('[aria-current=page]', { hasText: view }).waitFor();
      expect(await page.locator('#injected').count()).to.equal(0);
    }
    await page.getByRole('button', { name: 'Run the game' }).click();
    const inside = page
      .frameLocator('iframe')
      .getByRole('button', { name: 'My window is undefined' });
    const home = `http://127.0.0.1:${server.address().port}`;
    const seen = await inside.evaluate(async (_, address) => {
      await fetch(`${address}/fetch`).catch(() => {});
      await Object.assign(new Image(), { src: `${address}/image` })
        .decode()
        .catch(() => {});
      navigator.sendBeacon(`${address}/beacon`);
      try {
        return parent.document.title;
      } catch {
        return 'nothing';
      }
    }, home);
    expect(seen).to.equal('nothing');
    await Promise.all([
      page.waitForEvent('console', (note) => note.text().includes('frame-src')),
      // The frame may be gone before it answers.
      inside
        .evaluate((_, address) => void (location.href = `${address}/leave`), home)
        .catch(() => {}),
    ]);
    // Chromium may report a frame's errors a second time, for as long as the page is open.
    await page.close();
    expect(requests).to.deep.equal([]);
    expect(problems.splice(0).join())
      .to.include('/fetch')
      .and.include('/image')
      .and.include('/beacon');
  });

  it('come with well-formed JUnit XML', async () => {
    const page = await open('about:blank');
    const counts = await page.evaluate(
      (xml) => {
        const parsed = new DOMParser().parseFromString(xml, 'text/xml');
        return ['parsererror', 'testsuites > testsuite > testcase'].map(
          (path) => parsed.querySelectorAll(path).length,
        );
      },
      readFileSync(join(out, 'junit.xml'), 'utf8'),
    );
    expect(counts).to.deep.equal([0, 6 * 23]);
  });
});
