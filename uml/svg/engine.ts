// PlantUML's engine sets globals and logs all it does, so it is started only on a thread of its own.
import { standInForPage } from './stand-in-page.ts';

export type Reply = { svg: string } | { error: string };

export interface Graphviz {
  renderString(dot: string, options: object): string;
}

/** Left to itself, Graphviz puts a multiplicity under the arrowhead. */
const LABELS_APART = '{ edge [labeldistance=2, labelangle=40];';

/** Gives a function that turns PlantUML into an SVG. */
export async function startEngine(
  graphviz: Graphviz,
): Promise<(plantUml: string, reply: (message: Reply) => void) => void> {
  const layout: Graphviz = {
    renderString: (dot, options) => graphviz.renderString(dot.replace('{', LABELS_APART), options),
  };
  // The engine takes its Graphviz from this private global. If it stops, no diagram is laid out.
  Object.assign(globalThis, { Viz: { instance: () => Promise.resolve(layout) } });
  standInForPage();
  // Students' diagrams are drawn here too.
  Object.assign(globalThis, { fetch: undefined, WebSocket: undefined });
  console.log = console.info = console.warn = console.error = () => {};
  const { renderToString } = await import('@plantuml/core');
  return (plantUml, reply) =>
    renderToString(
      plantUml.split('\n'),
      (svg) => reply({ svg }),
      (error) => reply({ error: String(error) }),
      { maxSvgSize: 0 },
    );
}
