// From saving a Dr. Mario file to the new score, in a terminal and on the page, beside
// a plain mocha run of the same rubric.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, startDevServer } from '../support/arcade.ts';
import { launchBrowser } from '../support/browser.ts';
import { edited } from '../support/grading.ts';
import { quickHandout } from '../support/student.ts';
import { median, millisecondsOf } from './statistics.ts';

const LAB = 'dr-mario-basic';
const RUNS = 9;
const SETTLE_MS = 4000;

export async function measure(report) {
  const student = await quickHandout(LAB);
  student.write(edited(LAB));
  const options = { cwd: student.folder };
  const { child, next } = student.watch();
  const mocha = [
    join(ROOT, 'node_modules/mocha/bin/mocha.js'),
    '--require',
    'tsx',
    `labs/${LAB}/rubric/*.rubric.ts`,
  ];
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
          const { status, stdout } = await run(process.execPath, mocha, options);
          if (status !== 0) throw new Error(stdout);
        }),
      );
    }
  } finally {
    child.kill();
  }
  report({
    name: 'save to score, over a plain mocha run',
    value: median(watched) / median(plain),
    atMost: 0.5,
    detail: `${median(watched).toFixed(0)} ms against ${median(plain).toFixed(0)} ms, medians of ${RUNS}`,
  });

  // Each save wins or breaks a line, so that the page has a new score to show.
  const gravity = join(student.folder, 'labs', LAB, 'src/bottle/gravity.ts');
  const right = readFileSync(gravity, 'utf8');
  const wrong = right.replace('> 0) dropAllTheWay(bottle);', '> 0) return;');
  const server = await startDevServer([LAB], { ...options, bin: student.bin });
  const browser = await launchBrowser();
  const shown = [];
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 680 } });
    const scoreIs = (score) =>
      page.waitForFunction(
        (text) =>
          document.querySelector('arcade-panel')?.shadowRoot?.querySelector('.points')
            ?.textContent === text,
        `${score} / 100`,
      );
    await page.goto(server.url);
    await scoreIs(100);
    for (let count = 0; count < RUNS; count++) {
      // The replay, the type errors and the diagram follow the score.
      await page.waitForTimeout(SETTLE_MS);
      const [text, score] = count % 2 === 0 ? [wrong, 93] : [right, 100];
      shown.push(await millisecondsOf(() => (writeFileSync(gravity, text), scoreIs(score))));
    }
  } finally {
    await browser.close();
    await server.stop();
  }
  report({
    name: 'save to the score on the page, over a plain mocha run',
    value: median(shown) / median(plain),
    atMost: 0.5,
    detail: `${median(shown).toFixed(0)} ms against ${median(plain).toFixed(0)} ms, medians of ${RUNS}`,
  });
}
