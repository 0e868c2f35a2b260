import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { toolPath } from '../project/paths.ts';
import type { Assessment, Assessor, Job } from './assessor.ts';

/** Without a limit, a thread's heap grows with the machine's memory before it is tidied. */
const HEAP = { maxOldGenerationSizeMb: 512 };

/** Grades in up to so many threads. They start on demand, so a run with nothing new starts none. */
export class WorkerPool implements Assessor {
  private readonly all = new Set<Worker>();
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
      const [assessment] = await once(worker, 'message');
      this.idle.push(worker);
      return assessment;
    } catch (error) {
      this.all.delete(worker);
      await worker.terminate();
      throw error;
    } finally {
      this.waiting.shift()?.();
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.all].map((worker) => worker.terminate()));
  }

  private start(): Worker {
    const script = toolPath('build/classroom/class-run/worker.js');
    const worker = new Worker(script, { resourceLimits: HEAP });
    this.all.add(worker);
    return worker;
  }
}
