import { once } from 'node:events';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Reply } from './engine.ts';

/** Where PlantUML's engine runs. */
export interface Thread {
  draw(plantUml: string, signal?: AbortSignal): Promise<Reply>;
  end(): unknown;
}

const TOOL = dirname(createRequire(import.meta.url).resolve('#package'));
const MAX_MEMORY_MB = 1024;

export function startThread(): Thread {
  const worker = new Worker(join(TOOL, 'build', 'uml', 'svg', 'worker.js'), {
    execArgv: [],
    env: {},
    resourceLimits: { maxOldGenerationSizeMb: MAX_MEMORY_MB },
  });
  return {
    async draw(plantUml, signal) {
      worker.ref();
      worker.postMessage(plantUml);
      // An idle thread must not keep the program alive.
      const [reply] = await once(worker, 'message', { signal }).finally(() => worker.unref());
      return reply;
    },
    end: () => worker.terminate(),
  };
}
