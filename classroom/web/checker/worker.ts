// A worker that does all that builds, runs or reads a student's code, so that the page never waits.
import { Grader } from '../../grader/grading/grader.ts';
import { entriesOf } from '../../grader/submissions/entry.ts';
import { ENTRY, type Files } from '../../grader/submissions/files.ts';
import { findSubmission, type Submission } from '../../grader/submissions/find-submission.ts';
import { LabNames } from '../../grader/submissions/lab-names.ts';
import type { Lab } from '../../project/lab-value.ts';
import { DEFAULT_SEED } from '../../project/seed.ts';
import { messageOf } from '../../project/user-error.ts';
import { makeZip } from '../../student/make-zip.ts';
import { Checker, checkOf } from '../../student/panel/checker.ts';
import { gameOf } from './game-code.ts';
import { setup, setUp } from './host.ts';
import type { FromWorker, Order, Results, ToWorker } from './messages.ts';
import { timedCalls } from './timed-calls.ts';

const checker = new Checker(DEFAULT_SEED, (record) => timedCalls.aside(record));
const graders = new Map<Lab, Grader>();
const running = new Map<number, AbortController>();

const JOBS: {
  [Job in keyof Results]: (
    lab: Lab,
    order: Order & { id: number },
    signal: AbortSignal,
  ) => Promise<Results[Job]>;
} = {
  check: (lab, { id, files, first = [], stuck }, signal) =>
    checker.check(
      () => {
        timedCalls.begin(id, stuck);
        return Promise.all([graderOf(lab), submissionOf(lab, files)]);
      },
      { first, signal, onProgress: (progress) => reply({ id, progress }) },
    ),

  failure: (lab, { name }) => checker.failure(lab.id, name),

  pack: (lab, order) =>
    checker.inTurn(async () => {
      timedCalls.begin(order.id, order.stuck);
      const own = await submissionOf(lab, order.files);
      const { files, cause } = order.redrawn ? await submissionOf(lab, order.redrawn) : own;
      if (cause !== undefined) throw new Error(`labs/${lab.id} can't be packed. ${cause}`);
      const { bytes, grade } = await makeZip(await graderOf(lab), files);
      // The panel tells by the student's own files whether the zip is up to date.
      return { bytes, packed: { ...checkOf(lab, grade, own.files), zip: `${lab.submission}.zip` } };
    }),

  game: (lab, { files }) => gameOf(lab, files),
  design: async (lab, { files }) =>
    (await import('./design.ts')).design(lab, (await submissionOf(lab, files)).files),
  redrawn: async (lab, { files }) => (await import('./design.ts')).redrawn(lab, files),
  viewer: async (lab, { files }) => (await import('./design.ts')).viewer(lab, files),
  states: async (lab, { files }) => (await import('./design.ts')).states(lab, files),
};

async function graderOf(lab: Lab): Promise<Grader> {
  const grader = graders.get(lab) ?? (await Grader.for(lab));
  graders.set(lab, grader);
  return grader;
}

async function submissionOf(lab: Lab, files: Files): Promise<Submission> {
  const names = new LabNames(setup.course.labs);
  const found = await findSubmission(lab, entriesOf(files), names, { isChosen: true });
  const isEntry = (path: string): boolean => path.startsWith(`${lab.id}/src/`) && ENTRY.test(path);
  if (found.cause === undefined || [...files.keys()].some(isEntry)) return found;
  // The grader's own words are about an upload.
  const cause = `You have no src/index.ts, where the tests get your code. If you deleted or renamed it, "Your work" can bring it back.`;
  return { ...found, cause };
}

function reply(message: FromWorker): void {
  postMessage(message);
}

addEventListener('message', async ({ data }: MessageEvent<ToWorker>) => {
  if ('course' in data) return setUp(data);
  if ('stop' in data) return running.get(data.stop)?.abort();
  const { id, job } = data;
  const stopper = new AbortController();
  running.set(id, stopper);
  try {
    const lab = setup.course.labs.find((each) => each.id === data.lab);
    if (!lab) throw new Error(`There is no lab "${data.lab}".`);
    reply({ id, result: await JOBS[job](lab, data, stopper.signal) });
  } catch (error) {
    reply({ id, error: messageOf(error) });
  }
  running.delete(id);
});
