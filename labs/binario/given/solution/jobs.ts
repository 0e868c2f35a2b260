import type { Engine, Puzzle, PuzzleRequest } from '../../contract.ts';

/** What the page asks of the worker. */
export type Job =
  | { readonly part: 'generate'; readonly request: PuzzleRequest }
  | { readonly part: 'solve'; readonly puzzle: Puzzle };

export type Reply = { readonly value: unknown } | { readonly error: unknown };

/** Runs in the worker, and answers each job in turn. */
export function serveJobs({ generate, solve }: Pick<Engine, 'generate' | 'solve'>): void {
  const reply = (message: Reply): void => postMessage(message);
  addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
    try {
      reply({ value: job.part === 'generate' ? generate(job.request) : solve(job.puzzle) });
    } catch (error) {
      reply({ error });
    }
  });
}
