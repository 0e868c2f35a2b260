// Stands in for svg/thread.ts.
import type { Thread } from '../svg/thread.ts';

/** Whoever bundles this puts the bundle of plantuml-worker.ts beside it, under that name. */
export function startThread(): Thread {
  const worker = new Worker(new URL('plantuml-worker.js', import.meta.url), { type: 'module' });
  return {
    draw: (plantUml, signal) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = () => reject(new Error('PlantUML could not be loaded. Are you online?'));
        signal?.addEventListener('abort', () => reject(new Error('It was stopped.')));
        worker.postMessage(plantUml);
      }),
    end: () => worker.terminate(),
  };
}
