import { leaksOf } from '../../author/leaks.ts';
import { expectSoundReferences } from '../../author/sound-reference.ts';
import { findLabs, lessonsAndLabs, lineage } from '../../project/lab.ts';
import { typedPath } from '../../project/paths.ts';
import { writeSite } from '../../project/site-folder.ts';
import { UserError } from '../../project/user-error.ts';
import { siteFiles } from './site-files.ts';

/** `arcade handout --web` */
export async function webHandout(names: readonly string[], out: string): Promise<void> {
  const folder = typedPath(out);
  const ids = names
    .flatMap(findLabs)
    .flatMap(lineage)
    .map(({ id }) => id);
  const labs = lessonsAndLabs().filter(({ id }) => ids.includes(id));
  const [leak] = leaksOf(labs);
  if (leak) throw new UserError(`${leak} Take it out first. Nothing was written.`);
  await expectSoundReferences(labs);
  await writeSite(folder, () => siteFiles(labs));
}
