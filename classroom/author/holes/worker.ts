import { parentPort, workerData } from 'node:worker_threads';
import { readLab } from '../../project/lab.ts';
import { Judge, type Job } from './judge.ts';

const judge = await Judge.for(readLab(workerData));

// Whatever is thrown here ends the thread, and the run with it.
parentPort?.on('message', async (job: Job) => parentPort?.postMessage(await judge.judge(job)));
