// The editor, and the keeping of work. The game and the check are in web-journey.sweep.ts.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { COURSE_FILE, packCourse, unpackCourse } from '../../classroom/web/course.ts';
import { expectAccessible, expectNoFinding } from '../support/accessibility.ts';
import { tempFolder } from '../support/arcade.ts';
import { useHeadlessShell } from '../support/browser.ts';
import { serve } from '../support/site.ts';
import { NOT_KEPT_OFFLINE, publishedCourse, STILL_GAME } from '../support/web-course.ts';

const GAME = 'noverlap/src/shapes-game.ts';

/** For tests that need no game, check or help from TypeScript. Those seem to be still loading. */
const IDLE_WORKERS = `${NOT_KEPT_OFFLINE}
  Worker = class extends EventTarget { postMessage() {} terminate() {} };`;

const press = (page, name) => page.getByRole('button', { name, exact: true }).last().click();
const sees = (page, text) => page.getByText(text).first().waitFor();
const editorHas = (page, hasText) => page.locator('.cm-content', { hasText }).waitFor();
const isStored = (page) => page.locator('[data-stored=true]').waitFor();

async function type(page, text) {
  await page.locator('.cm-content').press('Control+Home');
  await page.keyboard.insertText(text);
}

async function answer(page, text) {
  await page.locator('dialog input').fill(text);
  await page.keyboard.press('Enter');
}

async function choose(page, button, name, bytes) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, button)]);
  await chooser.setFiles({ name, mimeType: '', buffer: Buffer.from(bytes) });
}

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return unzipSync(readFileSync(await download.path()));
}

describe("a lab's page on the web", function () {
  this.timeout(120_000);
  const { newContext } = useHeadlessShell();
  let host, server, context;
  async function open(course = 'one', search = '?lab=noverlap') {
    const page = await context.newPage();
    await page.goto(`${server.url}${course}/${search}`);
    return page;
  }
  before(async () => {
    host = tempFolder();
    for (const name of ['one', 'two']) {
      cpSync(await publishedCourse(), join(host, name), { recursive: true });
    }
    server = await serve(host);
  });
  beforeEach(async () => {
    context = await newContext({ viewport: { width: 1366, height: 680 }, script: STILL_GAME });
  });
  after(() => server.stop());

  it("has TypeScript's help, works by keyboard, and passes axe", async () => {
    await context.addInitScript(NOT_KEPT_OFFLINE);
    const page = await open();
    const { keyboard } = page;
    await press(page, 'New file');
    await answer(page, '../contract.ts');
    await sees(page, 'is no name for a file');
    await answer(page, 'Index');
    await sees(page, 'There is a file src/index.ts already.');
    await answer(page, 'clock');
    await page.getByRole('textbox', { name: 'src/clock.ts' }).waitFor();
    await keyboard.type('export const kind: number = Time');
    await page.getByRole('option', { name: 'Timer', selected: true }).click();
    await editorHas(page, "import { Timer } from '#framework';");
    await page.locator('.cm-lintRange-error', { hasText: 'kind' }).hover();
    await sees(page, 'const kind: number');

    await keyboard.press('F12');
    await sees(page, 'Given: read only');
    await keyboard.type('zzz');
    expect(await page.locator('.cm-content').innerText())
      .to.include('class Timer')
      .and.not.include('zzz');
    await press(page, 'Back');
    await keyboard.press('Escape');
    await keyboard.press('Tab');
    expect(await page.locator(':focus').innerText()).to.equal('F12 Definition');

    await press(page, 'shapes-game.ts');
    await page.locator('.cm-content').getByText('ShapesGame').click();
    await keyboard.press('F2');
    await answer(page, 'Circles');
    await editorHas(page, 'class Circles');
    await press(page, 'Rename');
    await answer(page, 'src/game/circles.ts');
    await press(page, 'circles.ts');
    await editorHas(page, "from '../../contract.ts'");
    await isStored(page);
    await press(page, 'Versions');
    expect(await page.locator('dialog option').allInnerTexts()).to.have.length(2);
    expect(await page.locator('dialog option').last().innerText()).to.match(/^The starter/);
    await press(page, 'Close');
    await page.getByRole('button', { name: 'index.ts' }).first().press('Enter');
    expect(await page.locator(':focus').getAttribute('aria-label')).to.include('src/index.ts');
    await editorHas(page, "import { Circles } from './game/circles.ts';");

    await expectNoFinding(page);
    await page.setViewportSize({ width: 683, height: 680 });
    await expectNoFinding(page);
    await expectAccessible(page);
    await press(page, 'Your work');
    await sees(page, 'Deleted and renamed files');
    await expectNoFinding(page);
    await page.goto(`${server.url}one/`);
    await sees(page, 'Lessons: 0 of 1 finished');
    await page.locator('li', { hasText: 'Noverlap' }).getByText('Begun', { exact: true }).waitFor();
    await expectNoFinding(page);
  });

  it('keeps each change, and earlier versions, apart from another course', async () => {
    await context.addInitScript(IDLE_WORKERS);
    const first = await open();
    await type(first, '// mine\n');
    await isStored(first);
    await sees(first, 'Never downloaded');
    await first.close();
    const page = await open();
    await editorHas(page, '// mine');
    await press(page, 'Delete');
    await sees(page, 'Given: read only');
    expect(await page.getByRole('button', { name: 'Delete', exact: true }).count()).to.equal(0);
    await sees(page, 'Deleted src/shapes-game.ts');
    await press(page, 'Your work');
    await press(page, GAME);
    await press(page, 'Go back to this');
    expect(await page.getByText('Deleted src/shapes-game.ts').count()).to.equal(0);
    await press(page, 'shapes-game.ts');
    await editorHas(page, '// mine');
    await press(page, 'Versions');
    await page.getByLabel('Version', { exact: true }).selectOption({ index: 1 });
    await sees(page, '-// mine');

    await page.goto(`${server.url}two/?lab=noverlap`);
    expect(await page.locator('.cm-content').innerText()).to.match(/^import/);
    await page.setViewportSize({ width: 360, height: 680 });
    await press(page, 'Files');
    await page.getByRole('button', { name: 'index.ts' }).first().click();
    await editorHas(page, 'createGame');
  });

  it("follows another tab, and keeps that one's text where both changed a file", async () => {
    await context.addInitScript(IDLE_WORKERS);
    const [first, second] = [await open(), await open()];
    await type(second, '// second\n');
    await first.bringToFront();
    await editorHas(first, '// second');
    await second.bringToFront();
    await second.evaluate('BroadcastChannel.prototype.postMessage = () => {}');
    await type(second, '// unheard\n');
    await isStored(second);
    await first.bringToFront();
    await type(first, '// first\n');
    await sees(first, `Another tab changed ${GAME}`);
    await press(first, 'Versions');
    await sees(first, '+// unheard');
  });

  it('says when the disk is full, and catches up once there is room', async () => {
    await context.addInitScript(IDLE_WORKERS);
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    const { origin } = new URL(server.url);
    await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 2 ** 20 });
    await page.goto(`${server.url}one/?lab=noverlap`);
    const noise = crypto.getRandomValues(new Uint8Array(2 ** 16));
    await choose(page, 'Add diagram', 'plan.pdf', Buffer.concat(Array(64).fill(noise)));
    await sees(page, 'The disk is full.');
    expect(await downloaded(page, 'Download')).to.include.keys('noverlap/diagrams/plan.pdf', GAME);
    await session.send('Storage.overrideQuotaForOrigin', { origin });
    await isStored(page);
    await page.reload();
    await page.locator('[title="plan.pdf"]').waitFor({ state: 'attached' });
  });

  it('works on where the browser keeps nothing, and says so', async () => {
    await context.addInitScript(NOT_KEPT_OFFLINE);
    await context.addInitScript(
      "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }",
    );
    const page = await open();
    await sees(page, 'This browser is not keeping your changes.');
    await type(page, '// mine\n');
    expect(strFromU8((await downloaded(page, 'Download'))[GAME])).to.match(/^\/\/ mine/);
  });

  it('lets a student take their work, leave none, and open it again', async () => {
    await context.addInitScript(NOT_KEPT_OFFLINE);
    const page = await open();
    await type(page, '// mine\n');
    await press(page, 'Your work');
    const files = await downloaded(page, 'Take it and leave nothing here');
    await press(page, 'Erase my work here');
    await sees(page, 'Nothing of your work is left');
    const left =
      '(async () => [...await indexedDB.databases(), ...Object.keys(localStorage), ...Object.keys(sessionStorage)])()';
    expect(await page.evaluate(left)).to.deep.equal([]);

    await page.goto(`${server.url}one/?lab=noverlap`);
    await press(page, 'Your work');
    await choose(page, 'Open a zip', 'notes.zip', 'hello');
    await sees(page, 'notes.zip is not a zip');
    await choose(page, 'Open a zip', 'my-work.zip', zipSync(files));
    await editorHas(page, '// mine');
  });

  it('opens work that was stored in format 1', async () => {
    await context.addInitScript(IDLE_WORKERS);
    const page = await open('one', '?erased');
    await page.evaluate(
      (path) =>
        new Promise((done) => {
          const request = indexedDB.open(`pattern-arcade:${location.pathname}`, 1);
          const bytes = (text) => new TextEncoder().encode(text);
          request.onupgradeneeded = () => {
            const { result } = request;
            result
              .createObjectStore('files', { keyPath: 'path' })
              .put({ path, bytes: bytes('// now'), at: 2, versionedAt: 2 });
            const versions = result.createObjectStore('versions', { autoIncrement: true });
            versions.createIndex('path', 'path');
            versions.createIndex('typed', ['path', 'cause']);
            versions.add({ path, bytes: bytes('// then'), at: 1, cause: 'typing' });
            result
              .createObjectStore('times', { keyPath: 'name' })
              .put({ name: 'downloaded/noverlap', at: 1 });
            result.createObjectStore('seen');
          };
          request.onsuccess = () => done(request.result.close());
        }),
      GAME,
    );
    await page.goto(`${server.url}one/?lab=noverlap`);
    await editorHas(page, '// now');
    await sees(page, 'changed since');
    await press(page, 'Versions');
    await sees(page, '+// then');
  });

  it("takes a new publication, keeps the student's files, and says what changed", async () => {
    const page = await open('two');
    await type(page, '// mine\n');
    await isStored(page);

    const site = join(host, 'two');
    const version = readdirSync(site).find((name) => /^v[\da-f]+$/.test(name));
    const course = unpackCourse(readFileSync(join(site, version, COURSE_FILE)));
    const assignment = 'labs/noverlap/ASSIGNMENT.md';
    course.given.set(
      assignment,
      strToU8(`A new rule.\n${strFromU8(course.given.get(assignment))}`),
    );
    course.starting.set(GAME, strToU8('// a new starter'));
    cpSync(join(site, version), join(site, 'v0'), { recursive: true });
    writeFileSync(join(site, 'v0', COURSE_FILE), packCourse(course));
    const index = join(site, 'index.html');
    writeFileSync(index, readFileSync(index, 'utf8').replaceAll(version, 'v0'));

    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
    await press(page, 'Take it');
    await press(page, 'What changed');
    await sees(page, '+A new rule.');
    await editorHas(page, '// mine');
  });
});
