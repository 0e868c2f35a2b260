// From saving a Dr. Mario file to the new score, beside a plain mocha run of the same rubric.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from '../support/arcade.ts';
import { edited } from '../support/grading.ts';
import { quickHandout } from '../support/student.ts';
import { median, millisecondsOf } from './statistics.ts';

const LAB = 'dr-mario-basic';
const RUNS = 9;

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
}
