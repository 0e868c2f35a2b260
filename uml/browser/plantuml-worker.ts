// Turns each message of PlantUML into an SVG, in a browser's worker.
import '@plantuml/core/viz-global.js';
import { startEngine, type Graphviz } from '../svg/engine.ts';

declare const Viz: { instance(): Promise<Graphviz> };

const started = Viz.instance().then(startEngine);
onmessage = async ({ data }: MessageEvent<string>) =>
  (await started)(data, (reply) => postMessage(reply));
