// p5 is most of a game's code, and never changes. So under the dev server it is a script of its
// own, which Parcel neither compiles at the start nor packs again at each save.
import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { send } from '../project/loopback.ts';

const require = createRequire(import.meta.url);

export const P5_FILE = require.resolve('p5');
/** What Parcel is given in that file's place. */
export const P5_STAND_IN = 'module.exports = globalThis.p5;';
export const P5_PATH = `p5-${require('p5/package.json').version}.js`;

/** A page's modules run only after its plain scripts, wherever those stand. */
export function withP5(html: string): string {
  return `${html}<script src="/${P5_PATH}"></script>`;
}

export async function sendP5(response: ServerResponse): Promise<void> {
  response.setHeader('cache-control', 'max-age=31536000, immutable');
  send(response, P5_PATH, await readFile(P5_FILE));
}
