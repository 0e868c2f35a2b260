import { rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { arcade, tempFolder } from '../support/arcade.ts';
import { edited } from '../support/grading.ts';
import { millisecondsOf } from './statistics.ts';

const LAB = 'noverlap';
const JOBS = ['--jobs', `${availableParallelism()}`];

async function timed(args) {
  let json;
  const milliseconds = await millisecondsOf(async () => {
    const { status, stdout, stderr } = await arcade([...args, '--json', ...JOBS], {
      maxBuffer: 2 ** 28,
    });
    if (status > 1) throw new Error(stderr);
    json = JSON.parse(stdout);
  });
  return { seconds: milliseconds / 1000, json };
}

/** So many right games, of which no two are the same. They need no replays. */
function classOf(size) {
  const files = Array.from({ length: size }, (_, n) =>
    [...edited(LAB, [['index.ts', /$/, `export const AUTHOR = ${n};`]])].map(([path, bytes]) => [
      `student-${n}/${path}`,
      bytes,
    ]),
  );
  return tempFolder(new Map(files.flat()));
}

export async function measure(report) {
  const mutants = await timed(['verify', LAB, '--mutants']);
  const [{ mutants: count }] = mutants.json.counts;
  const folder = classOf(count);
  const grading = await timed(['grade', LAB, folder]);
  rmSync(folder, { recursive: true });
  const graded = grading.json.submissions.filter(({ status }) => status === 'graded').length;
  if (graded !== count) throw new Error(`Only ${graded} of ${count} submissions were graded.`);
  report({
    name: `Noverlap's ${count} mutants, against grading that many submissions`,
    value: mutants.seconds / grading.seconds,
    atMost: 2,
    detail: `${mutants.seconds.toFixed(1)} s, with its wrong games, against ${grading.seconds.toFixed(1)} s, ${JOBS[1]} at once`,
  });
}
