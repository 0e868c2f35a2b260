// A process of its own, which does all that runs or reads a student's code. Whatever that code
// does, the server goes on answering.
import { designReport } from '../../../diagrams/design/design-report.ts';
import { submittedModel } from '../../../diagrams/design/submitted-model.ts';
import { Graders } from '../../../grader/node/graders.ts';
import { readSubmission } from '../../../grader/node/read-submission.ts';
import { findLab } from '../../../project/lab.ts';
import { DEFAULT_SEED } from '../../../project/seed.ts';
import { messageOf } from '../../../project/user-error.ts';
import { packAndGrade } from '../../pack.ts';
import { Checker, checkOf } from '../checker.ts';
import type { Order, Reply, Results } from './checker-process.ts';

const graders = new Graders();
const checker = new Checker(DEFAULT_SEED);
const running = new Map<number, AbortController>();

const JOBS: {
  [Job in keyof Results]: (order: Order, signal: AbortSignal) => Promise<Results[Job]>;
} = {
  check: ({ id, lab: name, first = [], changesRubric }, signal) =>
    checker.check(
      async () => {
        if (changesRubric) graders.forget();
        const lab = findLab(name);
        return [await graders.for(lab), await readSubmission(lab, lab.folder)];
      },
      { first, signal, onProgress: (progress) => reply({ id, progress }) },
    ),

  failure: ({ lab, name }) => checker.failure(lab, name),

  design: (order) =>
    checker.inTurn(async () => {
      const lab = findLab(order.lab);
      const { files } = await readSubmission(lab, lab.folder);
      return designReport(lab, files, submittedModel(lab, files));
    }),

  pack: (order) =>
    checker.inTurn(async () => {
      const lab = findLab(order.lab);
      const { zip, grade, files } = await packAndGrade(await graders.for(lab));
      return { ...checkOf(lab, grade, files), zip };
    }),
};

function reply(message: Reply): void {
  process.send?.(message);
}

process.on('message', (order: Order | { stop: number }) => {
  if ('stop' in order) return running.get(order.stop)?.abort();
  const { id, job } = order;
  const stopper = new AbortController();
  running.set(id, stopper);
  void JOBS[job](order, stopper.signal)
    .then(
      (result) => reply({ id, result }),
      (error: unknown) => reply({ id, error: messageOf(error) }),
    )
    .finally(() => running.delete(id));
});
process.on('disconnect', () => process.exit());
