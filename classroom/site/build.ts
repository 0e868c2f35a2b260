import { existsSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { filesUnder } from '../project/files.ts';
import { allLabs } from '../project/lab.ts';
import { cachePath, projectPath, typedPath } from '../project/paths.ts';
import { UserError } from '../project/user-error.ts';
import { fingerprintOf, namesIn, updateFolder } from '../project/write-files.ts';
import { describe, parcelFor, stopParcel, type Diagnostic } from './parcel.ts';
import { siteMap, type SiteMap } from './site-map.ts';

/** Lists what a build wrote to a folder: a line for each file, with its fingerprint and its path. */
const RECORD = '.arcade-site';
/** What a repository for a site has before its first page. */
const NO_PAGE = /^(CNAME|LICENSE|README\.md)$/;

/** `arcade build` */
export async function buildSite(out?: string): Promise<void> {
  const folder = out === undefined ? projectPath('dist') : typedPath(out);
  const record = join(folder, RECORD);
  if (namesIn(folder).some((name) => !NO_PAGE.test(name)) && !existsSync(record)) {
    throw new UserError(`${folder} holds other files. Empty it, or choose another with --out.`);
  }
  const listed = existsSync(record) ? readFileSync(record, 'utf8') : undefined;
  const lines = [...(listed ?? '').matchAll(/^(\S+) (?!.*\.\.[/\\])(.+?)\r?$/gm)];
  const earlier = new Map(lines.map(([, print, path = '']) => [path, print]));

  const files = await build(siteMap(allLabs()));
  const list = [...files].map(([path, bytes]) => `${fingerprintOf(bytes)} ${path}\n`).join('');
  updateFolder(folder, files.set(RECORD, Buffer.from(list)), {
    earlier: [...earlier.keys()],
    // An empty record says only that a build made the folder.
    isOurs: (path, bytes) =>
      path === RECORD || listed === '' || earlier.get(path) === fingerprintOf(bytes),
  });
  console.log(`The site is in ${folder}. Any web server can serve it, under any path.`);
}

async function build({ pages, files }: SiteMap): Promise<Map<string, Uint8Array>> {
  const draft = cachePath(`draft-site-${process.pid}`);
  try {
    for (const page of pages) {
      await parcelFor(page, 'production', join(draft, page.path))
        .run()
        .catch((error: Error & { diagnostics?: Diagnostic[] }) => {
          throw error.diagnostics ? new UserError(describe(error.diagnostics)) : error;
        });
    }
    const built = new Map(
      [...filesUnder(draft, '')].map(([path, bytes]) => [path.slice(1), bytes]),
    );
    for (const [path, generate] of files) built.set(path, Buffer.from(await generate()));
    return built;
  } finally {
    await rm(draft, { recursive: true, force: true });
    await stopParcel();
  }
}
