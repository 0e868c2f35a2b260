// From saving a Dr. Mario file to the whole score, in a terminal and on the page, beside a plain
// mocha run of the same rubric. Then from saving a plain Binario to the line in hand's verdict.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findLab } from '../../classroom/project/lab.ts';
import { ROOT, run, startDevServer } from '../support/arcade.ts';
import { launchBrowser } from '../support/browser.ts';
import { gameFiles } from '../support/games.ts';
import { edited } from '../support/grading.ts';
import { pointsIn } from '../support/points.ts';
import { quickHandout } from '../support/student.ts';
import { median, millisecondsOf } from './statistics.ts';

const LAB = 'dr-mario-basic';
const RUNS = 9;
const SETTLE_MS = 4000;

export async function measure(report) {
  const student = await quickHandout(LAB);
  student.write(edited(LAB));
  const { watched, plain } = await inTerminal(student);
  const shown = await onPage(student);
  for (const [place, times] of Object.entries({ 'in a terminal': watched, 'on the page': shown })) {
    report({
      name: `save to the whole score ${place}, over a plain mocha run`,
      value: median(times) / median(plain),
      atMost: 0.7,
      detail: `${median(times).toFixed(0)} ms against ${median(plain).toFixed(0)} ms, medians of ${RUNS}`,
    });
  }
  await lineInHand(report);
}

async function inTerminal(student) {
  const { child, next } = student.watch();
  const mocha = join(ROOT, 'node_modules/mocha/bin/mocha.js');
  const args = [mocha, '--require', 'tsx', `labs/${LAB}/rubric/*.rubric.ts`];
  const file = join(student.folder, 'labs', LAB, 'src/play/rules.ts');
  const source = readFileSync(file, 'utf8');
  const [watched, plain] = [[], []];
  try {
    await next('Watching.');
    for (let count = 0; count < RUNS; count++) {
      watched.push(
        await millisecondsOf(() => {
          writeFileSync(file, `${source}\nexport const edit = ${count};`);
          return next('tier A');
        }),
      );
      await next('Watching.');
      plain.push(
        await millisecondsOf(async () => {
          const { status, stdout } = await run(process.execPath, args, { cwd: student.folder });
          if (status !== 0) throw new Error(stdout);
        }),
      );
    }
  } finally {
    child.kill();
  }
  return { watched, plain };
}

/** Each save wins or breaks a line, so that the page has a new score to show. */
async function onPage(student) {
  const { max, of } = await pointsIn(findLab(LAB));
  const gravity = join(student.folder, 'labs', LAB, 'src/bottle/gravity.ts');
  const right = readFileSync(gravity, 'utf8');
  const wrong = right.replace('> 0) dropAllTheWay(bottle);', '> 0) return;');
  const server = await startDevServer([LAB], { cwd: student.folder, bin: student.bin });
  const browser = await launchBrowser();
  const shown = [];
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 680 } });
    const scoreIs = (score) =>
      page.waitForFunction(
        (text) =>
          document.querySelector('arcade-panel')?.shadowRoot?.querySelector('.points')
            ?.textContent === text,
        `${score} / ${max}`,
      );
    await page.goto(server.url);
    await scoreIs(max);
    for (let count = 0; count < RUNS; count++) {
      // The replay, the type errors and the diagram follow the score.
      await page.waitForTimeout(SETTLE_MS);
      const [text, score] = count % 2 === 0 ? [wrong, max - of('drop')] : [right, max];
      shown.push(await millisecondsOf(() => (writeFileSync(gravity, text), scoreIs(score))));
    }
  } finally {
    await browser.close();
    await server.stop();
  }
  return shown;
}

/** The student has yet to write `hintFor`, whose line comes after the slow ones, and then saves it. */
async function lineInHand(report) {
  const student = await quickHandout('binario');
  student.write(gameFiles('right/binario-plain'));
  const file = join(student.folder, 'labs/binario/src/play.ts');
  const source = readFileSync(file, 'utf8');
  writeFileSync(file, source.replace(/function hintFor.*/, '$& return null;'));
  const { child, next } = student.watch();
  try {
    await next('✗ hints');
    await next('Watching.');
    const start = performance.now();
    writeFileSync(file, source);
    await next('✓ hints');
    const lineMs = performance.now() - start;
    await next('Every line here passes');
    const wholeMs = performance.now() - start;
    report({
      name: "save to the line in hand, over a plain Binario's whole check",
      value: lineMs / wholeMs,
      atMost: 0.1,
      detail: `${lineMs.toFixed(0)} ms for the line hints, against ${wholeMs.toFixed(0)} ms`,
    });
  } finally {
    child.kill();
  }
}
