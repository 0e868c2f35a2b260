// Makes one talk's questions in a thread of its own, so that the desk goes on saving meanwhile.
import { parentPort, workerData } from 'node:worker_threads';
import { Grader } from '../../grader/grading/grader.ts';
import { makeTalk } from './make-talk.ts';

const { lab, files, options } = workerData;
parentPort?.postMessage(await makeTalk(await Grader.for(lab), files, options));
