import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { unpacked } from '../../grader/pages/page-data.ts';
import { toolPath } from '../../project/paths.ts';
import { messageOf } from '../../project/user-error.ts';
import type { Assessment, Assessor, Job } from './assessor.ts';

/** Without a limit, a thread's heap grows with the machine's memory before it is tidied. */
const HEAP = { maxOldGenerationSizeMb: 512 };

/** Grades in up to so many threads. They start on demand, so a run with nothing new starts none. */
export class WorkerPool implements Assessor {
  /** Each thread, with a signal of its end. */
  private readonly all = new Map<Worker, AbortSignal>();
  private readonly idle: Worker[] = [];
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly size: number) {}

  /** Throws if the thread dies. The next job then gets a new one. */
  async assess(job: Job): Promise<Assessment> {
    while (this.idle.length === 0 && this.all.size >= this.size) {
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
    const worker = this.idle.pop() ?? this.start();
    try {
      worker.postMessage(job);
      const [assessment] = await once(worker, 'message', { signal: this.all.get(worker) });
      this.idle.push(worker);
      return unpacked(assessment);
    } catch (error) {
      this.all.delete(worker);
      await worker.terminate();
      throw new Error(`Its thread ended. ${messageOf(error)}`);
    } finally {
      this.waiting.shift()?.();
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.all.keys()].map((worker) => worker.terminate()));
  }

  private start(): Worker {
    const script = toolPath('build/classroom/instructor/class-run/worker.js');
    const worker = new Worker(script, { resourceLimits: HEAP });
    const end = new AbortController();
    worker.on('exit', () => end.abort());
    this.all.set(worker, end.signal);
    return worker;
  }
}
