import { parentPort } from 'node:worker_threads';
import { packed } from '../../grader/pages/page-data.ts';
import { LocalAssessor, type Job } from './assessor.ts';
import { collectGarbageIfMuch } from './garbage.ts';

const assessor = new LocalAssessor();

// Whatever is thrown here ends the thread, and the pool reports it.
parentPort?.on('message', async (job: Job) => {
  parentPort?.postMessage(packed(await assessor.assess(job)));
  collectGarbageIfMuch();
});
