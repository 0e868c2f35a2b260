import { fork, type ChildProcess } from 'node:child_process';
import type { Answers, Check, CheckOrder, Progress, TestName } from '../panel-data.ts';

export interface Results extends Omit<Answers, 'restore' | 'lesson' | 'recording'> {
  readonly check: Check;
}

export interface Order {
  readonly id: number;
  readonly job: keyof Results;
  readonly lab: string;
  readonly name?: TestName;
  readonly first?: readonly string[];
  readonly changesRubric?: boolean;
}

export interface Reply {
  readonly id: number;
  /** More replies will follow. */
  readonly progress?: Progress;
  readonly result?: unknown;
  readonly error?: string;
}

const ENDED = 'The check was cut off before it had a result. Save a file to try again.';

/** The server's end of checker-child.ts. The process starts when it is needed, and again if it dies. */
export class CheckerProcess {
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private child?: ChildProcess;
  private count = 0;

  async run<Job extends keyof Results>(
    order: Omit<Order, 'id'> & { job: Job },
    { signal, onProgress }: Partial<CheckOrder> = {},
  ): Promise<Results[Job]> {
    const id = ++this.count;
    const child = (this.child ??= this.start());
    child.send({ ...order, id });
    signal?.addEventListener('abort', () => this.waiting.has(id) && child.send({ stop: id }));
    const { result, error } = await new Promise<Reply>((done) =>
      this.waiting.set(id, (reply) =>
        reply.progress ? onProgress?.(reply.progress) : done(reply),
      ),
    );
    this.waiting.delete(id);
    if (error !== undefined) throw new Error(error);
    return result as Results[Job];
  }

  private start(): ChildProcess {
    const child = fork(new URL('checker-child.js', import.meta.url), { execArgv: [] });
    const end = (): void => {
      if (this.child !== child) return;
      this.child = undefined;
      for (const [id, done] of this.waiting) done({ id, error: ENDED });
    };
    child.on('message', (reply: Reply) => this.waiting.get(reply.id)?.(reply));
    return child.on('exit', end).on('error', end);
  }
}
