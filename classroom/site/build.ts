import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { filesUnder } from '../project/files.ts';
import { allLabs, findLabs, isOwnLab, lessonsAndLabs, type Lab } from '../project/lab.ts';
import { cachePath, projectPath, typedPath } from '../project/paths.ts';
import { writeSite } from '../project/site-folder.ts';
import { UserError } from '../project/user-error.ts';
import { describe, parcelFor, stopParcel, type Diagnostic } from './parcel.ts';
import { siteMap, type SiteMap } from './site-map.ts';

/** `arcade build` */
export async function buildSite(names: readonly string[], out?: string): Promise<void> {
  const labs = labsToPublish(names);
  const folder = out === undefined ? projectPath('dist') : typedPath(out);
  await writeSite(folder, () => build(siteMap(labs)));
}

/** With no names, they are the project's own labs. */
export function labsToPublish(names: readonly string[]): Lab[] {
  const named = names.flatMap(findLabs).map(({ id }) => id);
  const labs =
    names.length > 0
      ? lessonsAndLabs().filter(({ id }) => named.includes(id))
      : allLabs().filter(isOwnLab);
  if (labs.length === 0) {
    throw new UserError('This project has no labs of its own. Name those to publish.');
  }
  return labs;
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
