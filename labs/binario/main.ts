import { linkToSite } from '#diagrams';
import { startBinario } from './given/app/start.ts';
import * as solution from './src/index.ts';

linkToSite();
void startBinario(
  solution,
  () => new Worker(new URL('worker.ts', import.meta.url), { type: 'module' }),
);
