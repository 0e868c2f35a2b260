import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { GLOBAL_PREFIX, refusalIn } from '../p5/refusals.ts';

// A lab's code can also throw while it is being imported, before there is any sketch.
window.addEventListener('error', ({ error }) => {
  if (error) void showError(document.querySelector('main') ?? document.body, withRealNames(error));
});

/** Puts an exception on the page, with the line of the lab's own code that it came from. */
export async function showError(host: Element, error: unknown): Promise<void> {
  const panel = showProblem(host, `The game stopped. ${refusalIn(String(error)) ?? String(error)}`);

  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const places = await placesIn(stack);
  const place = places.find((candidate) => candidate.includes('labs/')) ?? places[0];
  if (place) panel.append(`\nat ${place}`);
}

/** For the console, which shows an error's own words. */
export function withRealNames(error: unknown): unknown {
  if (!(error instanceof Error) || !error.message.includes(GLOBAL_PREFIX)) return error;
  const plain = (text = ''): string => text.replaceAll(GLOBAL_PREFIX, '');
  return Object.assign(error, { message: plain(error.message), stack: plain(error.stack) });
}

export function showProblem(host: Element, message: string): HTMLElement {
  const panel = document.createElement('pre');
  panel.className = 'problem';
  panel.setAttribute('role', 'alert');
  panel.textContent = message;
  host.prepend(panel);
  return panel;
}

async function placesIn(stack: string): Promise<string[]> {
  const maps = new Map<string, TraceMap | undefined>();
  const places: string[] = [];
  for (const [, url = '', line, column] of stack.matchAll(/(https?:\/\/[^\s()]+):(\d+):(\d+)/g)) {
    if (!url.startsWith(`${location.origin}/`)) continue;
    if (!maps.has(url)) maps.set(url, await sourceMapOf(url).catch(() => undefined));
    const map = maps.get(url);
    const found =
      map && originalPositionFor(map, { line: Number(line), column: Number(column) - 1 });
    places.push(
      found?.source ? `${found.source.replace(/^[./]+/, '')}:${found.line}` : `${url}:${line}`,
    );
  }
  return places;
}

/** The dev server's scripts name their source maps. The built site has none. */
async function sourceMapOf(scriptUrl: string): Promise<TraceMap | undefined> {
  const script = await (await fetch(scriptUrl)).text();
  const name = /sourceMappingURL=(\S+)\s*$/.exec(script.slice(-300))?.[1];
  if (!name) return undefined;
  return new TraceMap(await (await fetch(new URL(name, scriptUrl))).text());
}
