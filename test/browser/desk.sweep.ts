import { appendFileSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expectAccessible } from '../support/accessibility.ts';
import { arcadeHere } from '../support/arcade-here.ts';
import { ROOT, tempFolder, writeFiles } from '../support/arcade.ts';
import { useHeadlessShell } from '../support/browser.ts';
import { startDesk } from '../support/desk.ts';
import { DOUBTFUL, GOOD, HALF, toyCourse } from '../support/toy-course.ts';
import { under } from '../support/zips.ts';

const SAMPLE = join(ROOT, 'examples/made-up-class');
const LAPTOP = { viewport: { width: 1366, height: 680 } };

describe('the marking desk', () => {
  const desks = [];
  const { open, problems } = useHeadlessShell();
  after(() => Promise.all(desks.map((desk) => desk.kill())));

  async function grade(cwd, lab, ...args) {
    const run = await arcadeHere(['grade', lab, 'class', '--out', 'out', '--jobs', '1', ...args], {
      cwd,
    });
    expect(run.status, run.stderr).to.equal(0);
  }
  async function sitDown(folder, marker) {
    desks.push(await startDesk(join(folder, 'out'), marker));
    const page = await open(desks.at(-1).url, LAPTOP);
    return page;
  }
  const button = (page, name) => page.getByRole('button', { name, exact: true });
  const scoreIs = (page, text) =>
    page.locator('aside .score', { hasText: new RegExp(`^\\s*${text}`) }).waitFor();
  /** What a page does when its marker comes back to it, and otherwise every few seconds. */
  const catchUp = (page) => page.evaluate(() => dispatchEvent(new Event('focus')));
  async function moveOn(page, key, name) {
    await page.keyboard.press(key);
    await page.getByRole('heading', { level: 1, name }).waitFor();
  }
  async function goTo(page, name) {
    if (await page.locator('aside').count()) await moveOn(page, 'q', /students/);
    await page.getByRole('row', { name }).getByRole('link', { name: 'README' }).click();
    await page.locator('aside').waitFor();
  }
  async function releaseAll(page) {
    const releases = button(page, 'Release as it is');
    for (let left = await releases.count(); left > 0; left--) {
      await releases.first().click();
      await releases.nth(left - 1).waitFor({ state: 'detached' });
    }
  }

  it('takes two markers through the made-up class, and a resubmission, to the right uploads', async () => {
    const folder = tempFolder();
    cpSync(join(SAMPLE, 'download'), join(folder, 'class'), { recursive: true });
    const stacker = join(folder, 'class/Sample-Stacker_101_assignsubmission_file');
    writeFiles(stacker, {
      'src/unused.ts': 'class Pill {}\n\nclass PausedState {\n  tick() {}\n}\n',
    });
    // An error costs the same lines at once. class-page.test.ts grades the endless loop.
    const looper = 'class/Sample-Looper_104_assignsubmission_file/src/index.ts';
    const looping = readFileSync(join(folder, looper), 'utf8');
    writeFiles(folder, { [looper]: looping.replace(/while \(.*/, "throw new Error('Stuck');") });
    const regrade = () =>
      grade(folder, 'dr-mario-basic', '--gradebook', join(SAMPLE, 'worksheet.csv'));
    await regrade();
    const automatic = Object.fromEntries(
      JSON.parse(readFileSync(join(folder, 'out/results.json'), 'utf8')).submissions.map(
        ({ id, score }) => [id, score],
      ),
    );
    const [ann, bo] = await Promise.all([sitDown(folder, 'Ann'), sitDown(folder, 'Bo')]);

    await ann.getByText('Share these 5').click();
    await ann.getByLabel('Their names').fill('Ann, Bo');
    await button(ann, 'Share').click();
    await ann.getByRole('combobox', { name: 'Marker' }).selectOption('Ann');
    await ann.getByText('0 of 3 done').waitFor();
    await expectAccessible(ann);

    // Bo sets out first, since Ann's decisions change who is at the head of the queue.
    await moveOn(bo, 'n', /Forgetful/);

    // Ann gives points for work that doesn't run, and Bo makes a remark of a late penalty.
    await ann.getByRole('button', { name: 'Start marking' }).click();
    await ann.getByRole('heading', { name: /Forgetful/ }).waitFor();
    await ann.keyboard.press('c');
    await ann.keyboard.type('Shown in my office');
    await ann.locator('.comment-form').getByLabel('Take off or add').selectOption('Add');
    await ann.locator('.comment-form').getByLabel('How much').fill('85');
    await button(ann, 'Save').dblclick();
    await scoreIs(ann, '85 / 100 +⚑ Held');
    await releaseAll(ann);

    for (const name of [/Looper/, /Title/, /Sinker/]) {
      await goTo(bo, name);
      const isZero = name.test('Title');
      expect(await bo.getByText('Enter this 0 in Moodle').isVisible()).to.equal(isZero);
      await releaseAll(bo);
    }
    expect(await bo.locator('aside').innerText()).to.include('Late by 2 hours');
    await bo.locator('.comment-form textarea').fill('Handed in late');
    await bo.locator('.comment-form').getByLabel('How much').fill('1');
    await bo.locator('.comment-form').getByLabel('Points or per cent').selectOption('maximum');
    await bo.getByLabel('Keep as a remark').check();
    await button(bo, 'Save').click();
    await scoreIs(bo, `${automatic[102] - 1} /`);
    await bo.getByRole('link', { name: 'Diagram' }).click();
    await bo.locator('.diagram img').waitFor();

    // Both mark one line, and differ.
    await ann.keyboard.press('d');
    await ann.getByText('2 of 3').waitFor();
    await moveOn(ann, 'q', /students/);
    expect(await ann.locator('#notes').innerText()).to.include('older than the latest decisions');
    await ann.getByRole('combobox', { name: 'Marker' }).selectOption('All');
    await goTo(ann, /Stacker/);
    expect(await ann.locator('[data-line]').first().getAttribute('data-line')).to.equal('state');
    expect(await ann.locator('[data-line=state] .excerpt').innerText()).to.match(
      /^class PausedState[^]*tick\(\) \{\}\s+\}$/,
    );
    await goTo(bo, /Stacker/);
    await ann.keyboard.press('l');
    await ann.keyboard.type('3\n');
    await bo.getByLabel('Points for state').fill('1');
    await bo.getByLabel('Why, for state').fill('One state of three');
    await bo.keyboard.press('Enter');
    await bo.locator('.decisions', { hasText: 'One state of three' }).waitFor();
    await catchUp(ann);
    await button(ann, "Settle on Bo's 1").click();
    await scoreIs(ann, `${automatic[101] + 1} /`);
    await releaseAll(ann);
    await ann.locator('[data-line=iterator]').getByRole('button', { name: 'Unlisted bug' }).click();
    await scoreIs(ann, `${automatic[101] - 2} /`);
    await ann.keyboard.press('u');
    await scoreIs(ann, `${automatic[101] + 1} /`);
    await ann.keyboard.press('2');
    await scoreIs(ann, `${automatic[101]} /`);
    await expectAccessible(ann);
    await ann.keyboard.press('v');
    await ann.locator('.file').first().locator('[data-number="2"]').click();
    await ann.keyboard.type('A <b>clear</b> name\n');
    await ann.locator('.code .comment', { hasText: 'A <b>clear</b> name' }).waitFor();

    await bo.getByLabel('Change the remark: Handed in late').click();
    await bo.locator('.remarks details[open]').getByLabel('How much').fill('2');
    await button(bo, 'Change it for 2 students').click();
    await scoreIs(bo, `${automatic[101] - 1} /`);
    await catchUp(ann);
    await scoreIs(ann, `${automatic[101] - 1} /`);

    // Sinker resubmits while Bo has the page open.
    await goTo(bo, /Sinker/);
    appendFileSync(
      join(folder, 'class/Sample-Sinker_102_assignsubmission_file/src/index.ts'),
      '// Again\n',
    );
    await regrade();
    await catchUp(bo);
    await button(bo, 'Show the new work').click();
    await button(bo, 'It still holds').first().waitFor();

    await moveOn(ann, 'q', /students/);
    await button(ann, 'Export').click();
    await ann.getByText('✓ Exported').waitFor();
    expect(await ann.locator('#notes').innerText()).not.to.include('older than');
    const { data: rows } = Papa.parse(
      readFileSync(join(folder, 'out/filled-gradebook.csv'), 'utf8'),
      { header: true, skipEmptyLines: true },
    );
    expect(
      Object.fromEntries(rows.map((row) => [row.Identifier.slice(-3), Number(row.Grade)])),
    ).to.deep.equal({
      101: automatic[101] - 1,
      103: automatic[103],
      104: automatic[104],
      105: 85,
    });
    expect(rows[0]['Feedback comments'])
      .to.include('One state of three')
      .and.include('Handed in late');
    const feedback = Object.entries(unzipSync(readFileSync(join(folder, 'out/feedback.zip'))));
    expect(feedback.map(([path]) => /_(\d+)_assign/.exec(path)[1])).to.have.members([
      '101',
      '104',
      '105',
    ]);
    expect(await ann.locator('#notes').innerText()).to.match(
      /"Grade": 3\.[^]*0 by hand.*Sample-Title[^]*kept back.*Sample-Title/,
    );
    for (const [path, bytes] of feedback) {
      const names = new Set(
        Buffer.from(bytes)
          .toString()
          .match(/Sample-[A-Z][a-z]+/g),
      );
      expect([...names]).to.deep.equal([path.split('_')[0]]);
    }
    expect(readdirSync(join(folder, 'out/marks')).join()).to.match(
      /^Ann-\w+\.jsonl,Bo-\w+\.jsonl$/,
    );

    const address = (name) => pathToFileURL(join(folder, 'out', name)).href;
    const report = await open(address('reports/Sample-Stacker-101.html'));
    expect(await report.locator('main').innerText()).to.match(
      /A <b>clear<\/b> name[^]*Points lost\s+−2 Handed in late/,
    );
    const plain = await open(address('reports/Sample-Forgetful-105.html'), {
      javaScriptEnabled: false,
    });
    expect(await plain.locator('body').innerText())
      .to.include('85 / 100')
      .and.include('Shown in my office (+85)');
    const classPage = await open(address('index.html'));
    expect(await classPage.locator('.figures').innerText()).to.match(
      /Graded\s+5\s[^]*Highest\s+85/,
    );
    await classPage.getByLabel('Show').selectOption('Held');
    await classPage.locator('#students').getByRole('link', { name: 'Report' }).click();
    await classPage.waitForURL((url) => !url.pathname.endsWith('index.html'));
    await classPage.goBack();
    expect([
      await classPage.getByLabel('Show').inputValue(),
      await classPage.locator('#students tbody tr').count(),
    ]).to.deep.equal(['Held', 1]);

    await goTo(ann, /Stacker/);
    await ann.getByRole('link', { name: 'Play' }).click();
    await button(ann, 'Run the game').click();
    const { y, height } = await ann
      .frameLocator('iframe')
      .getByRole('button', { name: 'start' })
      .boundingBox();
    const frame = await ann.locator('iframe').boundingBox();
    expect(y + height, 'the bottom of Start').to.be.at.most(Math.min(680, frame.y + frame.height));
  });

  it('takes no second Done for the next student, and flags a score that is too high', async () => {
    const course = toyCourse({ ...under('class/ann/', HALF), ...under('class/bo/', GOOD) });
    await grade(course.folder, 'sums');
    const page = await sitDown(course.folder, 'Ann');
    await goTo(page, /bo/);
    await page.evaluate(() => (performance.now = () => 300));
    await button(page, 'Done D').click();
    await moveOn(page, 'q', /students/);
    await page.getByText('0 of 2 done').waitFor();

    await goTo(page, /bo/);
    await page.locator('.comment-form textarea').fill('A slip');
    await page.locator('.comment-form').getByLabel('Take off or add').selectOption('Add');
    await page.locator('.comment-form').getByLabel('How much').fill('200');
    await button(page, 'Save').click();
    await page.getByText('Above the maximum.').waitFor();

    // The browser puts the cursor in a field that it complains of.
    const isComplaining = async () => {
      await button(page, 'Save').click();
      return (await page.locator('textarea:focus').count()) > 0;
    };
    expect(await isComplaining(), 'at a second Save').to.equal(false);
    await page.locator('.comment-form').getByLabel('How much').fill('1');
    expect(await isComplaining(), 'at points with no words').to.equal(true);

    await page.setViewportSize({ width: 360, height: 640 });
    const { y, height } = await page.locator('aside').boundingBox();
    expect([y > 480, Math.round(y + height)], 'a bar at the foot').to.deep.equal([true, 640]);
    await button(page, 'Show panel').click();
    expect(await button(page, 'Save').isVisible()).to.equal(true);
  });

  it('keeps what is typed, undoes step by step, settles with a row, and releases no old points', async () => {
    const course = toyCourse({ ...under('class/ann/', HALF), ...under('class/bo/', GOOD) });
    const rubric = 'labs/sums/rubric/sums.rubric.ts';
    course.write({
      [rubric]: `${course.read(rubric).replace('look,', 'manualLine,')} manualLine('style', 10, 'Reads well', 'Read it.');`,
    });
    await grade(course.folder, 'sums');
    course.decide('ann,large,2,A row', 'ann,style,8,Neat', 'bo,style,8,Neat');
    const page = await sitDown(course.folder, 'Ann');
    expect(await page.locator('.rates li', { hasText: 'style' }).innerText()).to.include('80%');
    await goTo(page, /ann/);
    expect((await page.locator('.readme').boundingBox()).width).to.be.above(440);

    const view = (name) => page.getByRole('link', { name, exact: true }).click();
    await page.getByLabel('Points for large').fill('1');
    await page.getByLabel('Why, for large').fill('Half a thought');
    await view('Source');
    await page.locator('[data-number="1"]').click();
    await page.keyboard.type('Another');
    await view('Grade');
    expect(await page.getByLabel('Why, for large').inputValue()).to.equal('Half a thought');
    await view('Source');
    expect(await page.locator('.code textarea').inputValue()).to.equal('Another');
    await button(page, 'Cancel').click();
    await view('Grade');
    await page.getByLabel('Why, for large').press('Enter');
    await button(page, "Settle on overrides.csv's 2").waitFor();
    await button(page, "Settle on Ann's 1").click();
    await scoreIs(page, '69 / 110 +Ready');

    for (const [key, score] of [
      ['1', 66],
      ['1', 69],
      ['u', 66],
      ['u', 69],
    ]) {
      await page.keyboard.press(key);
      await scoreIs(page, `${score} / 110 +Ready`);
    }

    course.write(under('class/ann/', DOUBTFUL));
    await grade(course.folder, 'sums');
    await page.reload();
    await scoreIs(page, '60 / 110 +⚑ Held');
    expect(await page.getByRole('row', { name: /large/ }).innerText()).to.match(
      /Was set to 1 by Ann[^]*0 \/ 40/,
    );
    await expectAccessible(page);
    await releaseAll(page);
    await page.getByLabel('Points for style').fill('7');
    await page.keyboard.press('Enter');
    await scoreIs(page, '67 / 110 +Ready');
  });

  it("plays a student's Binario, which can neither read the desk nor write to it", async () => {
    const folder = tempFolder();
    const work = join(folder, 'class/ann');
    cpSync(join(ROOT, 'labs/binario/starter'), join(work, 'src'), { recursive: true });
    writeFiles(work, {
      'README.md':
        '# Mine\n\n![A picture](../state) [A link](javascript:alert(1)) <img src="../state" id="injected">',
    });
    await grade(folder, 'binario');
    const page = await sitDown(folder, 'Ann');
    await page.getByRole('link', { name: 'README' }).click();
    await page.getByRole('heading', { name: 'Mine' }).waitFor();
    expect(await page.locator('.markdown :is(img, a)').count()).to.equal(0);

    await page.getByRole('link', { name: 'Play' }).click();
    await button(page, 'Run the game').click();
    const frame = page.frameLocator('iframe');
    await frame.locator('a[href="#/daily"]').first().click();
    // The starter's own words, so it is the student's code that runs.
    await frame.locator('.faults', { hasText: 'In src/' }).waitFor();
    // Whatever gets hold of the frame's globals can do no more than this.
    const tries = await frame.locator('body').evaluate(() => {
      const at = (path) => new URL(path, document.baseURI).href;
      const headers = { 'content-type': 'application/json' };
      return Promise.allSettled([
        fetch(at('../state')),
        fetch(at('../export'), { method: 'POST', headers, body: '{}' }),
        (async () => parent.document.title)(),
      ]).then((all) => all.map(({ status }) => status));
    });
    expect(tries).to.deep.equal(['rejected', 'rejected', 'rejected']);
    await page.close();
    expect(
      problems.splice(0).filter((text) => !/Content Security Policy|not written/i.test(text)),
    ).to.deep.equal([]);
  });
});
