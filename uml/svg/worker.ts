// Turns each message of PlantUML into an SVG.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import { parentPort } from 'node:worker_threads';
import { startEngine, type Graphviz } from './engine.ts';

// Graphviz comes as a CommonJS file in a package of modules, which Node won't load as it is. The
// file's name and form are private to PlantUML. If they change, this thread dies as it starts.
const require = createRequire(import.meta.url);
const file = require.resolve('@plantuml/core/viz-global.js');
const viz = {} as { instance(): Promise<Graphviz> };
const load = compileFunction(readFileSync(file, 'utf8'), [
  'exports',
  'module',
  'require',
  '__filename',
]);
load(viz, {}, require, file);

const render = await startEngine(await viz.instance());
parentPort?.on('message', (plantUml: string) =>
  render(plantUml, (reply) => parentPort?.postMessage(reply)),
);
