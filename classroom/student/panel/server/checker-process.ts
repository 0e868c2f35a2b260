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
/** How long a check that nobody wants may hold up newer work. A loop can keep it in one test. */
const UNWANTED_MS = 2000;

interface Task {
  readonly order: Order;
  readonly signal?: AbortSignal;
  hasBegun?: boolean;
  hear(reply: Reply): void;
}

/** The server's end of checker-child.ts. The process starts when it is needed, and again if it dies. */
export class CheckerProcess {
  private readonly tasks = new Map<number, Task>();
  private child?: ChildProcess;
  private count = 0;

  constructor(private readonly script = new URL('checker-child.js', import.meta.url)) {}

  async run<Job extends keyof Results>(
    order: Omit<Order, 'id'> & { job: Job },
    { signal, onProgress }: Partial<CheckOrder> = {},
  ): Promise<Results[Job]> {
    const id = ++this.count;
    signal?.addEventListener('abort', () => this.stop(id));
    const { result, error } = await new Promise<Reply>((done) => {
      const hear = (reply: Reply): void => {
        if (reply.progress) return onProgress?.(reply.progress);
        this.tasks.delete(id);
        done(reply);
      };
      this.tasks.set(id, { order: { ...order, id }, signal, hear });
      this.send({ ...order, id });
    });
    if (error !== undefined) throw new Error(error);
    return result as Results[Job];
  }

  private send(message: Order | { stop: number }): void {
    (this.child ??= this.start()).send(message);
  }

  private stop(id: number): void {
    if (!this.tasks.has(id)) return;
    this.send({ stop: id });
    setTimeout(() => this.cutOff(id), UNWANTED_MS).unref();
  }

  /** Jobs take turns, so the others have not begun, and a new process can do them. */
  private cutOff(id: number): void {
    if (!this.tasks.get(id)?.hasBegun) return;
    this.child?.kill();
    this.child = undefined;
    for (const task of this.tasks.values()) {
      if (task.signal?.aborted) task.hear({ id: task.order.id, error: ENDED });
      else this.send(task.order);
    }
  }

  private start(): ChildProcess {
    const child = fork(this.script, { execArgv: [] });
    const end = (): void => {
      if (this.child !== child) return;
      this.child = undefined;
      for (const [id, task] of this.tasks) task.hear({ id, error: ENDED });
    };
    child.on('message', (reply: Reply) => {
      const task = this.tasks.get(reply.id);
      if (!task) return;
      task.hasBegun = true;
      task.hear(reply);
    });
    return child.on('exit', end).on('error', end);
  }
}
