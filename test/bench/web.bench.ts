// Dr. Mario on the web, in Chromium: the first visit's bytes, an edit's time to the score beside
// `check --watch`, a key's time to the screen during a check, and the memory of it all.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { findLab } from '../../classroom/project/lab.ts';
import { launchBrowser } from '../support/browser.ts';
import { edited } from '../support/grading.ts';
import { pointsIn } from '../support/points.ts';
import { serve } from '../support/site.ts';
import { quickHandout } from '../support/student.ts';
import { publish } from '../support/web-course.ts';
import { zipOf } from '../support/zips.ts';
import { median, millisecondsOf, percentile } from './statistics.ts';

const LAB = 'dr-mario-basic';
const GRAVITY = `${LAB}/src/bottle/gravity.ts`;
const RUNS = 5;
const KEYS = 40;
const SETTLE_MS = 4000;
const SAMPLE_MS = 250;

export async function measure(report) {
  const { max, of } = await pointsIn(findLab(LAB));
  const right = String(edited(LAB).get(GRAVITY));
  const wrong = right.replace('> 0) dropAllTheWay(bottle);', '> 0) return;');
  const edits = Array.from({ length: RUNS }, (_, run) =>
    run % 2 === 0 ? [wrong, `${max - of('drop')} / ${max}`] : [right, `${max} / ${max}`],
  );
  const watched = median(await inTerminal(edits));
  const { bytes, times, idle, busy, megabytes } = await onPage(edits, max);
  report({
    name: 'gzipped bytes before the first score',
    value: bytes / 1e6,
    unit: 'MB',
    atMost: 10,
  });
  report({
    name: 'last key to the whole score, over check --watch',
    value: median(times) / watched,
    atMost: 2,
    detail: `${median(times).toFixed(0)} ms against ${watched.toFixed(0)} ms, medians of ${RUNS}`,
  });
  const [calm, checking] = [idle, busy].map((keys) => percentile(keys, 0.9));
  report({
    name: 'a key to the next frame during a check, over the same with none',
    value: checking / calm,
    atMost: 2,
    detail: `${checking.toFixed(0)} ms against ${calm.toFixed(0)} ms, 90th percentiles of ${KEYS}`,
  });
  report({
    name: "the browser's peak memory, Hand in included",
    value: megabytes,
    unit: 'MB',
    atMost: 1500,
  });
}

async function inTerminal(edits) {
  const student = await quickHandout(LAB);
  student.write(edited(LAB));
  const { child, next } = student.watch();
  const times = [];
  try {
    for (const [text, score] of edits) {
      await next('Watching.');
      const save = () => writeFileSync(join(student.folder, 'labs', GRAVITY), text);
      times.push(await millisecondsOf(() => (save(), next(score))));
    }
  } finally {
    child.kill();
  }
  return times;
}

async function onPage(edits, max) {
  const site = await publish(LAB);
  const asked = new Set();
  const server = await serve(site, (path) => asked.add(path.replace(/\/(\?.*)?$/, '/index.html')));
  const browser = await launchBrowser();
  const session = await browser.newBrowserCDPSession();
  let megabytes = 0;
  const sample = async () => (megabytes = Math.max(megabytes, await memoryOf(session)));
  const sampler = setInterval(() => sample().catch(() => {}), SAMPLE_MS);
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 680 } });
    page.setDefaultTimeout(120_000);
    const press = (name) => page.getByRole('button', { name }).first().click();
    const scoreIs = (score) =>
      page.waitForFunction(
        (text) =>
          document.querySelector('arcade-panel')?.shadowRoot?.querySelector('.points')
            ?.textContent === text,
        score,
      );
    await page.goto(server.url);
    await scoreIs(`0 / ${max}`);
    const fetched = [...asked];

    await press('Your work');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Open a zip')]);
    await chooser.setFiles({ name: 'work.zip', mimeType: '', buffer: zipOf(edited(LAB)) });
    await scoreIs(`${max} / ${max}`);
    await press('Close');
    await press('gravity.ts');
    const times = [];
    for (const [text, score] of edits) {
      // The replay, the type errors and the diagram follow the score.
      await page.waitForTimeout(SETTLE_MS);
      await page.locator('.cm-content').press('Control+a');
      times.push(
        await millisecondsOf(() => page.keyboard.insertText(text).then(() => scoreIs(score))),
      );
    }

    // Each burst of keys ends in a pause, and the next begins as the check that it brings does.
    const [idle, busy] = [[], []];
    await page.keyboard.type('// ');
    while (idle.length < KEYS) {
      await page.waitForTimeout(SETTLE_MS);
      idle.push(...(await burst(page)));
      await page.locator('.score[aria-busy=true]').waitFor();
      busy.push(...(await burst(page)));
    }

    await page.getByRole('tab', { name: 'Diagrams' }).click();
    await page.waitForTimeout(SETTLE_MS);
    await page.getByRole('tab', { name: 'Hand in' }).click();
    await Promise.all([page.waitForEvent('download'), press(/^Pack/)]);
    const bytes = fetched.reduce(
      (sum, path) => sum + gzipSync(readFileSync(join(site, path))).length,
      0,
    );
    return { bytes, times, idle, busy, megabytes };
  } finally {
    clearInterval(sampler);
    await browser.close();
    server.stop();
  }
}

async function burst(page) {
  const times = [];
  const nextFrame = () => page.evaluate('new Promise(requestAnimationFrame)');
  while (times.length < KEYS / 4) {
    times.push(await millisecondsOf(() => page.keyboard.press('x').then(nextFrame)));
  }
  return times;
}

/** In MB. What its processes share is counted once. Linux only. */
async function memoryOf(session) {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const kilobytesOf = ({ id }) =>
    Number(/^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))[1]);
  return processInfo.reduce((sum, each) => sum + kilobytesOf(each), 0) / 1024;
}
