import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Lab } from '../../project/lab.ts';
import { toolPath } from '../../project/paths.ts';
import { Judge, type Job, type Verdict } from './judge.ts';

/** Without a limit, a thread's heap grows with the machine's memory before it is tidied. */
const HEAP = { maxOldGenerationSizeMb: 1024 };

/** Shares the jobs among so many threads. The verdicts keep the jobs' order. */
export async function judgeAll(
  lab: Lab,
  jobs: readonly Job[],
  threads: number,
  onProgress: (done: number, total: number) => void,
): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  const waiting = jobs.entries();
  let done = 0;
  async function workWith(judge: (job: Job) => Promise<Verdict>): Promise<void> {
    for (const [at, job] of waiting) {
      verdicts[at] = await judge(job);
      onProgress(++done, jobs.length);
    }
  }

  onProgress(0, jobs.length);
  if (threads === 1) {
    const judge = await Judge.for(lab);
    await workWith((job) => judge.judge(job));
    return verdicts;
  }
  const script = toolPath('build/classroom/author/holes/worker.js');
  const workers = Array.from(
    { length: Math.min(threads, jobs.length) },
    () => new Worker(script, { workerData: lab.folder, resourceLimits: HEAP }),
  );
  const askOf =
    (worker: Worker) =>
    async (job: Job): Promise<Verdict> => {
      worker.postMessage(job);
      return (await once(worker, 'message'))[0];
    };
  try {
    await Promise.all(workers.map((worker) => workWith(askOf(worker))));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return verdicts;
}
