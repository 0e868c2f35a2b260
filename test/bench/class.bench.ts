import { readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { findCopying } from '../../classroom/instructor/class-run/copying.ts';
import { findLab } from '../../classroom/project/lab.ts';
import { ARCADE, ROOT, run, tempFolder } from '../support/arcade.ts';
import { madeUpDownload, madeUpWork } from '../support/made-up-download.ts';
import { runMeasured } from '../support/peak-memory.ts';
import { quickHandout } from '../support/student.ts';
import { millisecondsOf } from './statistics.ts';

const LAB = 'dr-mario-basic';
/** ARCADE_CLASS_SIZE=20 gives a rough figure in a tenth of the time. */
const SIZE = Number(process.env.ARCADE_CLASS_SIZE ?? 200);
const JOBS = availableParallelism();
const MOCHA = [join(ROOT, 'node_modules/mocha/bin/mocha.js'), '--require', 'tsx', '--timeout', '0'];

/** From the untouched download to every report, as an instructor runs it. */
async function gradeClass(size) {
  const cwd = tempFolder({ 'class.zip': madeUpDownload(size) });
  const args = [ARCADE, 'grade', LAB, 'class.zip', '--out', 'out', '--jobs', `${JOBS}`];
  const measured = await runMeasured(process.execPath, args, { cwd });
  if (measured.status !== 0) throw new Error(measured.stderr);
  const { submissions } = JSON.parse(readFileSync(join(cwd, 'out/results.json'), 'utf8'));
  const students = JSON.parse(readFileSync(join(cwd, 'out/.records/class.json'), 'utf8')).students;
  const out = { path: (name) => join(cwd, 'out', name) };
  const similarity =
    (await millisecondsOf(() => findCopying({ labs: [findLab(LAB)], students, out }))) / 1000;
  rmSync(cwd, { recursive: true });
  return { ...measured, submissions, similarity };
}

/** Only the mocha processes are timed. They find the code unzipped, and tsx's cache warm. */
async function plainMocha(submissions) {
  const projects = await Promise.all(Array.from({ length: JOBS }, () => quickHandout(LAB)));
  const test = ({ folder: cwd }) =>
    run(process.execPath, [...MOCHA, `labs/${LAB}/rubric/*.rubric.ts`], { cwd });
  await Promise.all(projects.map(test));

  const queue = [...submissions];
  let milliseconds = 0;
  await Promise.all(
    projects.map(async (project) => {
      for (let next = queue.pop(); next; next = queue.pop()) {
        const { id, status, lines } = next;
        project.write(madeUpWork(Number(id)));
        const failed = lines.flatMap(({ failures }) => failures).length;
        const taken = await millisecondsOf(async () => {
          // Mocha's exit code is the number of tests that failed.
          const { status: peer } = await test(project);
          if (status === 'graded' && peer !== failed) {
            throw new Error(
              `Student ${id} fails ${failed} tests here, and ${String(peer)} in mocha.`,
            );
          }
        });
        milliseconds += taken;
      }
    }),
  );
  return milliseconds / JOBS / 1000;
}

export async function measure(report) {
  const small = await gradeClass(SIZE);
  const peer = await plainMocha(small.submissions);
  report({
    name: `${SIZE} submissions with reports, against a mocha process each`,
    value: small.seconds / peer,
    atMost: 0.3,
    detail: `${small.seconds.toFixed(1)} s against ${peer.toFixed(1)} s, ${JOBS} at once`,
  });

  const large = await gradeClass(10 * SIZE);
  report({
    name: `${10 * SIZE} submissions, against ${SIZE}`,
    value: large.seconds / small.seconds,
    atMost: 11,
    detail: `${large.seconds.toFixed(1)} s against ${small.seconds.toFixed(1)} s`,
  });
  report({
    name: `What the search for similar pairs adds to a run of ${10 * SIZE}`,
    value: large.similarity / (large.seconds - large.similarity),
    atMost: 0.2,
    detail: `${large.similarity.toFixed(1)} s, timed again by itself, of ${large.seconds.toFixed(1)} s`,
  });
  if (process.platform !== 'linux') return;
  report({
    name: `Peak memory for ${10 * SIZE}`,
    value: large.megabytes,
    unit: 'MB',
    atMost: 1000,
    detail: `all of its processes together; ${small.megabytes.toFixed(0)} MB for ${SIZE}`,
  });
}
