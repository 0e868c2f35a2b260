import type { Solution } from '../../contract.ts';

/** The functions that may take long, and so run in the worker. */
export type SlowPart = 'generate' | 'solve' | 'hintFor';

export interface Job {
  readonly part: SlowPart;
  readonly values: readonly unknown[];
}

export type Reply = { readonly value: unknown } | { readonly error: unknown };

/** Runs in the worker, and answers each job in turn. */
export function serveJobs(solution: Pick<Solution, SlowPart>): void {
  const reply = (message: Reply): void => postMessage(message);
  addEventListener('message', ({ data: { part, values } }: MessageEvent<Job>) => {
    try {
      reply({ value: Reflect.apply(solution[part], undefined, values) });
    } catch (error) {
      reply({ error });
    }
  });
}
