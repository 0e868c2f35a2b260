import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findLabs, lessonsAndLabs, lineage } from '../project/lab.ts';
import { HANDOUT_RECORD, typedPath } from '../project/paths.ts';
import { HANDED_OUT, handedOut, handedOutFile } from '../project/handed-out.ts';
import { readRecord } from '../project/handout-record.ts';
import { UserError } from '../project/user-error.ts';
import { fingerprintOf, namesIn, updateFolder } from '../project/write-files.ts';
import { handoutFiles, privateLines, startingFiles } from './handout-files.ts';
import { leaksOf } from './leaks.ts';
import { expectSoundReferences } from './sound-reference.ts';

const GRADED_WITH = /^(framework|uml|classroom|labs)\//;

/** `arcade handout` */
export async function handout(names: readonly string[], out: string): Promise<void> {
  const folder = typedPath(out);
  const asked = names.flatMap(findLabs).flatMap(lineage);
  const record = readRecord(folder);
  if (!record && namesIn(folder).length > 0) {
    throw new UserError(`${folder} holds other files and is no handout. Choose an empty folder.`);
  }
  const earlier = record?.files ?? {};
  const ids = [...new Set([...(record?.labs ?? []), ...asked.map(({ id }) => id)])];
  const labs = lessonsAndLabs().filter(({ id }) => ids.includes(id));
  const [leak] = leaksOf(labs);
  if (leak) throw new UserError(`${leak} Take it out first. Nothing was written.`);
  await expectSoundReferences(labs);

  // A lab that came from elsewhere can't be updated from here, so its files stay as they are.
  const foreign = ids.filter((id) => !labs.some((lab) => lab.id === id));
  const isForeign = ([path]: readonly [string, unknown]): boolean =>
    foreign.some((id) => path.startsWith(`labs/${id}/`));
  const kept = Object.entries(earlier).filter(isForeign);
  const given = [...handoutFiles(labs)];
  for (const lab of labs) given.push(...(await privateLines(lab)));
  const originals = [
    ...(foreign.length > 0 ? [...handedOut(folder)].filter(isForeign) : []),
    ...given.filter(([path]) => GRADED_WITH.test(path)),
  ];
  given.push([HANDED_OUT, handedOutFile(new Map(originals))]);
  const files = { ...Object.fromEntries(kept), ...printsOf(given) };
  const has = (path: string): boolean => existsSync(join(folder, path));
  const starts = labs.flatMap((lab) => (has(`labs/${lab.id}/src`) ? [] : [...startingFiles(lab)]));
  const starters = {
    ...printsOf(labs.flatMap((lab) => [...startingFiles(lab)])),
    ...record?.starters,
    ...printsOf(starts),
  };

  const wanted = new Map([
    // Where there is nothing new to bring, even an edited file can stay.
    ...given.filter(([path]) => files[path] !== earlier[path] || !has(path)),
    ...starts.filter(([path]) => !has(path)),
    [
      HANDOUT_RECORD,
      Buffer.from(`${JSON.stringify({ version: 1, labs: ids, files, starters }, undefined, 1)}\n`),
    ],
  ]);
  updateFolder(folder, wanted, {
    earlier: Object.keys(earlier).filter((path) => !(path in files)),
    isOurs: (path, bytes) => path === HANDOUT_RECORD || earlier[path] === fingerprintOf(bytes),
  });
  console.log(`${folder} is a student's project for ${ids.join(', ')}.`);
  console.log('Its README.md says how to begin.');
}

function printsOf(files: readonly (readonly [string, Uint8Array])[]): Record<string, string> {
  return Object.fromEntries(files.map(([path, bytes]) => [path, fingerprintOf(bytes)]));
}
