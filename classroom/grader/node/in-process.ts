import { pathToFileURL } from 'node:url';
import { constants, createContext, Script } from 'node:vm';
import { guestScript, p5Script } from './scripts.ts';
import { pixelHost } from '../canvas/pixel-host.ts';
import type { Bundle } from '../sandbox/bundle.ts';
import { Connection, responseIn } from '../sandbox/connection.ts';
import { BRIDGE, HOST, METER, SOLUTION_FILE } from '../sandbox/protocol.ts';
import { NAMESPACE } from '../sandbox/submission-plugin.ts';

/** Once it is compiled, a context that draws takes a few milliseconds to load it. */
let p5: Script | undefined;

/**
 * Runs a solution in this process, where a debugger can stop in it. It has the sandbox's bridge and
 * globals, but neither its limits nor its walls: use it for your own code only.
 * `fileOf` gives the place on disk of a path such as 'noverlap/src/index.ts'.
 */
export async function inProcess(
  bundle: Bundle,
  fileOf: (path: string) => string,
): Promise<() => Connection> {
  const map: { sources: string[] } = JSON.parse(bundle.sourceMap);
  map.sources = map.sources.map(
    (source) => pathToFileURL(fileOf(source.slice(`${NAMESPACE}:`.length))).href,
  );
  const mapUrl = `data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
  const guest = new Script(await guestScript(), { filename: 'guest.js' });
  const loader = bundle.hasP5 ? (p5 ??= new Script(p5Script(), { filename: 'p5.js' })) : undefined;
  const solution = new Script(`${bundle.code}\n//# ${'sourceMappingURL'}=${mapUrl}`, {
    filename: SOLUTION_FILE,
  });

  return () => {
    const context = createContext(constants.DONT_CONTEXTIFY);
    let answerer: ((text: string) => string) | undefined;
    const callBack = (text: string): string | undefined => answerer?.(text);
    context[HOST] = {
      ...pixelHost(() => bundle.images),
      callBack,
      loadP5: loader?.runInContext(context),
    };
    guest.runInContext(context);
    const bridge: (request: string) => string = context[BRIDGE];
    context[BRIDGE] = context[METER] = undefined;
    responseIn(solution.runInContext(context), bundle);
    return new Connection((request, onCallback) => {
      answerer = onCallback;
      return bridge(request);
    }, bundle);
  };
}
