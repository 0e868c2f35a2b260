// A process of its own, which does all that runs or reads a student's code. Whatever that code
// does, the server goes on answering.
import { designReport } from '../../diagrams/design/design-report.ts';
import { checkDiagram } from '../../grader/grading/diagram-check.ts';
import { Graders } from '../../grader/node/graders.ts';
import { shownFailure, type Grade } from '../../grader/grading/results.ts';
import { CODE, type Files } from '../../grader/submissions/files.ts';
import { readSubmission } from '../../grader/node/read-submission.ts';
import { findLab, type Lab } from '../../project/lab.ts';
import { DEFAULT_SEED } from '../../project/settings.ts';
import { messageOf } from '../../project/user-error.ts';
import { fingerprintOf } from '../../project/write-files.ts';
import { packAndGrade } from '../pack.ts';
import { standingOf } from '../standing.ts';
import type { Order, Reply, Results } from './checker-process.ts';
import type { Check } from './panel-data.ts';

/** A save waits for the replay that is being recorded, so it is kept short. */
const REPLAY_FRAMES = 48;

const graders = new Graders();
const latest = new Map<string, { grade: Grade; grader: Awaited<ReturnType<Graders['for']>> }>();
const running = new Map<number, AbortController>();

const JOBS: {
  [Job in keyof Results]: (lab: Lab, order: Order, signal: AbortSignal) => Promise<Results[Job]>;
} = {
  async check(lab, { changesRubric }, signal) {
    if (changesRubric) graders.forget();
    const grader = await graders.for(lab);
    const submission = await readSubmission(lab, lab.folder);
    signal.throwIfAborted();
    const grade = await grader.gradeSubmission(submission, { seed: DEFAULT_SEED, signal });
    signal.throwIfAborted();
    latest.set(lab.id, { grade, grader });
    return checkOf(lab, grade, submission.files);
  },

  async failure({ id }, { name }) {
    const { grade, grader } = latest.get(id) ?? {};
    const line = grade?.lines.find((each) => each.id === name?.line);
    const failure = line?.failures.find(({ test }) => test === name?.test);
    if (!failure || !grader) return null;
    const shown = shownFailure(failure, await grader.replay(failure, REPLAY_FRAMES));
    return { shown, moves: failure.moves };
  },

  async design(lab) {
    return designReport(lab, (await readSubmission(lab, lab.folder)).files);
  },

  async pack(lab) {
    const { zip, grade, files } = await packAndGrade(await graders.for(lab));
    return { ...checkOf(lab, grade, files), zip };
  },
};

function checkOf(lab: Lab, grade: Grade, files: Files): Check {
  const prints = [...files].map(([path, bytes]) => `${fingerprintOf(bytes)} ${path}`).toSorted();
  const printOf = (list: string[]): string => fingerprintOf(Buffer.from(list.join()));
  return {
    ...grade,
    ...standingOf(lab, grade),
    lines: grade.lines.map((line) => ({
      ...line,
      failures: line.failures.map((each) => ({ ...shownFailure(each), pictures: undefined })),
    })),
    work: printOf(prints),
    code: printOf(prints.filter((print) => CODE.test(print))),
    diagram: checkDiagram(lab, files).summary,
  };
}

async function obey(order: Order, signal: AbortSignal): Promise<Reply> {
  const { id, job, lab } = order;
  try {
    return { id, result: await JOBS[job](findLab(lab), order, signal) };
  } catch (error) {
    return { id, error: messageOf(error) };
  } finally {
    running.delete(id);
  }
}

// A thread can run only one rubric at a time.
let queue: Promise<unknown> = Promise.resolve();
process.on('message', (order: Order | { stop: number }) => {
  if ('stop' in order) return running.get(order.stop)?.abort();
  const stopper = new AbortController();
  running.set(order.id, stopper);
  queue = queue.then(async () => process.send?.(await obey(order, stopper.signal)));
});
process.on('disconnect', () => process.exit());
