import { existsSync, readdirSync } from 'node:fs';
import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { allLabs } from '../project/lab.ts';
import { cachePath, projectPath, typedPath } from '../project/paths.ts';
import { UserError } from '../project/user-error.ts';
import { describe, parcelFor, stopParcel, type Diagnostic } from './parcel.ts';
import { siteMap, type SiteMap } from './site-map.ts';

/** Marks a folder as one that a build made, and so as one that the next build may replace. */
const MARKER = '.arcade-site';

/** `arcade build` */
export async function buildSite(out?: string): Promise<void> {
  const folder = out === undefined ? projectPath('dist') : typedPath(out);
  if (existsSync(folder) && readdirSync(folder).length > 0 && !existsSync(join(folder, MARKER))) {
    throw new UserError(`${folder} holds other files. Empty it, or choose another with --out.`);
  }

  const draft = cachePath(`draft-site-${process.pid}`);
  try {
    await write(siteMap(allLabs()), draft);
    await rm(folder, { recursive: true, force: true });
    await cp(draft, folder, { recursive: true });
  } finally {
    await rm(draft, { recursive: true, force: true });
    await stopParcel();
  }
  console.log(`The site is in ${folder}. Any web server can serve it, under any path.`);
}

async function write({ pages, files }: SiteMap, folder: string): Promise<void> {
  for (const page of pages) {
    await parcelFor(page, 'production', join(folder, page.path))
      .run()
      .catch((error: Error & { diagnostics?: Diagnostic[] }) => {
        throw error.diagnostics ? new UserError(describe(error.diagnostics)) : error;
      });
  }
  for (const [path, generate] of [...files, [MARKER, () => ''] as const]) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), await generate());
  }
}
