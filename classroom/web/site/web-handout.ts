import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { labsToHandOut } from '../../author/handout.ts';
import { findLabs, lineage } from '../../project/lab.ts';
import { typedPath } from '../../project/paths.ts';
import { readJson } from '../../project/read-json.ts';
import { writeSite } from '../../project/site-folder.ts';
import { PUBLICATION } from '../publication.ts';
import { siteFiles } from './site-files.ts';

/** `arcade handout --web` */
export async function webHandout(names: readonly string[], out: string): Promise<void> {
  const folder = typedPath(out);
  const asked = names.flatMap(findLabs).flatMap(lineage);
  // Students reach their work on a lab only while the site has it.
  const labs = await labsToHandOut([...labsIn(folder), ...asked.map(({ id }) => id)]);
  await writeSite(folder, () => siteFiles(labs));
  console.log(`It has ${labs.map(({ id }) => id).join(', ')}.`);
}

function labsIn(folder: string): string[] {
  const file = join(folder, PUBLICATION);
  return existsSync(file) ? readJson(file, z.object({ labs: z.array(z.string()) })).labs : [];
}
