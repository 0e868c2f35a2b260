import * as z from 'zod/mini';
import type { Board, Generated, Hint, Puzzle, PuzzleRequest, Verdict } from '../../contract.ts';
import type { Faults } from './faults.ts';
import type { Job, Reply } from './jobs.ts';
import { GENERATED, HINT, VERDICT } from './shapes.ts';

/** Generates, solves and finds hints in a worker, so that a big board never holds up the page. */
export class SolverClient {
  private worker?: Worker;
  private waiting: ((reply: Reply) => void)[] = [];

  constructor(
    private readonly startWorker: () => Worker,
    private readonly faults: Faults,
  ) {}

  async generate(request: PuzzleRequest): Promise<Generated> {
    const generated = await this.run({ part: 'generate', values: [request] }, GENERATED);
    return generated ?? { refusal: 'The generator gave no puzzle.' };
  }

  async solve(puzzle: Puzzle): Promise<Verdict> {
    return (
      (await this.run({ part: 'solve', values: [puzzle] }, VERDICT)) ?? { solutions: 'unknown' }
    );
  }

  async hintFor(puzzle: Puzzle, solution: Board): Promise<Hint | null> {
    return (
      (await this.run({ part: 'hintFor', values: [puzzle, solution] }, z.nullable(HINT))) ?? null
    );
  }

  /** Drops the jobs that are under way. Whoever awaits one never hears of it again. */
  abandonJobs(): void {
    if (this.waiting.length === 0) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.waiting = [];
  }

  private async run<Value>(job: Job, shape: z.ZodMiniType<Value>): Promise<Value | undefined> {
    const reply = await new Promise<Reply>((resolve) => {
      this.waiting.push(resolve);
      (this.worker ??= this.createWorker()).postMessage(job);
    });
    return this.faults.check(job.part, shape, () => {
      if ('error' in reply) throw reply.error;
      return reply.value;
    });
  }

  private createWorker(): Worker {
    const worker = this.startWorker();
    worker.addEventListener('message', ({ data }) => this.waiting.shift()?.(data));
    worker.addEventListener('error', ({ message }) => {
      const error = message || 'Its script did not load. Reload the page.';
      for (const resolve of this.waiting) resolve({ error });
      this.abandonJobs();
    });
    return worker;
  }
}
