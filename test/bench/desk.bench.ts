import { join } from 'node:path';
import { arcade, tempFolder } from '../support/arcade.ts';
import { launchBrowser } from '../support/browser.ts';
import { startDesk } from '../support/desk.ts';
import { madeUpDownload } from '../support/made-up-download.ts';
import { median, millisecondsOf } from './statistics.ts';

const SIZE = Number(process.env.ARCADE_CLASS_SIZE ?? 200);
const MARKS_EACH = 5;
const DECISIONS = 21;

/** From the click to the frame after the one that shows the new score. */
function timeDecision() {
  const score = () => document.querySelector('aside .score').textContent;
  const [before, start] = [score(), performance.now()];
  document.querySelector('.remarks .remark').click();
  return new Promise((resolve) => {
    const watch = new MutationObserver(() => {
      if (score() === before) return;
      watch.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    watch.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

export async function measure(report) {
  const cwd = tempFolder({ 'class.zip': madeUpDownload(SIZE) });
  async function grade() {
    const { status, stderr } = await arcade(
      ['grade', 'dr-mario-basic', 'class.zip', '--out', 'out'],
      { cwd },
    );
    if (status !== 0) throw new Error(stderr);
  }
  await grade();
  const regrades = [
    await millisecondsOf(grade),
    await millisecondsOf(grade),
    await millisecondsOf(grade),
  ];

  const [desk, browser] = [await startDesk(join(cwd, 'out'), 'Ann'), await launchBrowser()];
  try {
    // The class is well into its marking.
    const { rows } = await desk.get('state');
    for (const { id: student, file } of rows) {
      const comment = { kind: 'comment', student, text: 'A comment', amount: 0, unit: 'points' };
      await desk.decide(file, ...Array.from({ length: MARKS_EACH }, () => comment));
    }
    const page = await browser.newPage();
    await page.addInitScript('globalThis.__name = (value) => value');
    await page.goto(
      desk.at(`review/${rows.find(({ total }) => total > 10 && total < 100).file}.html`),
    );
    const times = [];
    for (let n = 0; n < DECISIONS; n++) times.push(await page.evaluate(timeDecision));
    report({
      name: `A decision shows, against a regrade of ${SIZE} with nothing changed`,
      value: median(times) / median(regrades),
      atMost: 0.1,
      detail: `${median(times).toFixed(0)} ms (slowest ${Math.max(...times).toFixed(0)}) against ${median(regrades).toFixed(0)} ms, with ${MARKS_EACH * SIZE} marks saved`,
    });
  } finally {
    await Promise.all([browser.close(), desk.kill()]);
  }
}
