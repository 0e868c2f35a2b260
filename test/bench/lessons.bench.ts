// From a save to its score in the slowest lesson, beside Dr. Mario, under one `check --watch` each.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { allLessons } from '../../classroom/project/lab.ts';
import { writeFiles } from '../support/arcade.ts';
import { edited } from '../support/grading.ts';
import { quickHandout } from '../support/student.ts';
import { median, millisecondsOf } from './statistics.ts';

const PEER = 'dr-mario-basic';
const RUNS = 3;

export async function measure(report) {
  const student = await quickHandout('lessons', PEER);

  async function saveToScore(id) {
    writeFiles(join(student.folder, 'labs'), edited(id));
    const file = join(student.folder, 'labs', id, 'src/index.ts');
    const source = readFileSync(file, 'utf8');
    const { child, next } = student.watch(id);
    const times = [];
    try {
      for (let count = 0; count < RUNS; count++) {
        await next('Watching.');
        const save = () => writeFileSync(file, `${source}\nexport const edit = ${count};`);
        times.push(await millisecondsOf(() => (save(), next('Passing:'))));
      }
    } finally {
      child.kill();
    }
    return { id, ms: median(times) };
  }

  const lessons = [];
  for (const { id } of allLessons()) lessons.push(await saveToScore(id));
  const [slowest] = lessons.toSorted((a, b) => b.ms - a.ms);
  const peer = await saveToScore(PEER);
  report({
    name: "save to score in the slowest lesson, over Dr. Mario's",
    value: slowest.ms / peer.ms,
    atMost: 1,
    detail: `${slowest.ms.toFixed(0)} ms for ${slowest.id} against ${peer.ms.toFixed(0)} ms, medians of ${RUNS}`,
  });
}
