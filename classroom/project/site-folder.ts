import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from './user-error.ts';
import { fingerprintOf, namesIn, updateFolder } from './write-files.ts';

/** Lists what the tool wrote to a folder: a line for each file, with its fingerprint and its path. */
const RECORD = '.arcade-site';
/** What a repository for a site has before its first page. */
const NO_PAGE = /^(CNAME|LICENSE|README\.md)$/;

/** Writes a static site, or brings one up to date. Only the tool's own files there change. */
export async function writeSite(
  folder: string,
  build: () => Promise<Map<string, Uint8Array>>,
): Promise<void> {
  const record = join(folder, RECORD);
  if (namesIn(folder).some((name) => !NO_PAGE.test(name)) && !existsSync(record)) {
    throw new UserError(`${folder} holds other files. Empty it, or choose another with --out.`);
  }
  const listed = existsSync(record) ? readFileSync(record, 'utf8') : undefined;
  const lines = [...(listed ?? '').matchAll(/^(\S+) (?!.*\.\.[/\\])(.+?)\r?$/gm)];
  const earlier = new Map(lines.map(([, print, path = '']) => [path, print]));

  const files = await build();
  const list = [...files].map(([path, bytes]) => `${fingerprintOf(bytes)} ${path}\n`).join('');
  updateFolder(folder, files.set(RECORD, Buffer.from(list)), {
    earlier: [...earlier.keys()],
    // An empty record says only that a build made the folder.
    isOurs: (path, bytes) =>
      path === RECORD || listed === '' || earlier.get(path) === fingerprintOf(bytes),
  });
  console.log(`The site is in ${folder}. Any web server can serve it, under any path.`);
}
