import { findLabs, lessonsAndLabs, lineage, type Lab } from '../project/lab.ts';
import { typedPath } from '../project/paths.ts';
import { readRecord } from '../project/handout-record.ts';
import { UserError } from '../project/user-error.ts';
import { namesIn } from '../project/write-files.ts';
import { writeHandout, type Handout } from '../project/write-handout.ts';
import { handoutFiles, privateLines, startingFiles } from './handout-files.ts';
import { leaksOf } from './leaks.ts';
import { recordingFile } from './recording.ts';
import { expectSoundReferences } from './sound-reference.ts';

/** `arcade handout` */
export async function handout(names: readonly string[], out: string): Promise<void> {
  const folder = typedPath(out);
  const asked = names.flatMap(findLabs).flatMap(lineage);
  const record = readRecord(folder);
  if (!record && namesIn(folder).length > 0) {
    throw new UserError(`${folder} holds other files and is no handout. Choose an empty folder.`);
  }
  const ids = [...new Set([...(record?.labs ?? []), ...asked.map(({ id }) => id)])];
  writeHandout(folder, await handoutOf(await labsToHandOut(ids)));
  console.log(`${folder} is a student's project for ${ids.join(', ')}.`);
  console.log('Its README.md says how to begin.');
}

/** In course order. It refuses if one would leak its solution, or fails its own rubric. */
export async function labsToHandOut(ids: readonly string[]): Promise<Lab[]> {
  const labs = lessonsAndLabs().filter(({ id }) => ids.includes(id));
  const [leak] = leaksOf(labs);
  if (leak) throw new UserError(`${leak} Take it out first. Nothing was written.`);
  await expectSoundReferences(labs);
  return labs;
}

export async function handoutOf(labs: readonly Lab[]): Promise<Handout> {
  const given = [...handoutFiles(labs)];
  for (const lab of labs) given.push(...(await privateLines(lab)), ...(await recordingFile(lab)));
  const starting = labs.flatMap((lab) => [...startingFiles(lab)]);
  return { labs: labs.map(({ id }) => id), given, starting };
}
