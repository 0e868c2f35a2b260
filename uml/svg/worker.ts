// Turns each message of PlantUML into an SVG. The engine sets globals and logs all it does, so it
// gets a thread to itself.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import { parentPort } from 'node:worker_threads';
import { standInForPage } from './stand-in-page.ts';

export type Reply = { svg: string } | { error: string };

interface Graphviz {
  renderString(dot: string, options: object): string;
}

/** Left to itself, Graphviz puts a multiplicity under the arrowhead. */
const LABELS_APART = '{ edge [labeldistance=2, labelangle=40];';

// Graphviz comes as a CommonJS file in a package of modules, which Node won't load as it is. The
// file's name and form are private to PlantUML. If they change, this thread dies as it starts.
const require = createRequire(import.meta.url);
const file = require.resolve('@plantuml/core/viz-global.js');
const viz: { instance?: () => Promise<Graphviz> } = {};
const load = compileFunction(readFileSync(file, 'utf8'), [
  'exports',
  'module',
  'require',
  '__filename',
]);
load(viz, {}, require, file);
const graphviz = await viz.instance?.();
const layout: Graphviz = {
  renderString: (dot, options) =>
    graphviz?.renderString(dot.replace('{', LABELS_APART), options) ?? '',
};

// The engine takes its Graphviz from this private global. If it stops, no diagram is laid out.
Object.assign(globalThis, { Viz: { instance: () => Promise.resolve(layout) } });
standInForPage();
// Students' diagrams are drawn here too.
Object.assign(globalThis, { fetch: undefined, WebSocket: undefined });
console.log = console.info = console.warn = console.error = () => {};
const { renderToString } = await import('@plantuml/core');

const reply = (message: Reply): void => parentPort?.postMessage(message);
parentPort?.on('message', (plantUml: string) => {
  renderToString(
    plantUml.split('\n'),
    (svg) => reply({ svg }),
    (error) => reply({ error: String(error) }),
    { maxSvgSize: 0 },
  );
});
