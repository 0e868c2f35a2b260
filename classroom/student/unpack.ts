import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { filesUnder } from '../project/files.ts';
import { readRecord } from '../project/handout-record.ts';
import { isOwnLab, lessonsAndLabs } from '../project/lab.ts';
import { projectPath, typedPath } from '../project/paths.ts';
import { UserError } from '../project/user-error.ts';
import { fingerprintOf, updateFolder } from '../project/write-files.ts';
import { labOf, outdatedBy, workInZip } from './work-zip.ts';

/** `arcade unpack` */
export function unpack(zip: string): void {
  const file = typedPath(zip);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new UserError(`There is no zip ${file}.`);
  }
  const labs = lessonsAndLabs().filter(isOwnLab);
  if (labs.length === 0) throw new UserError('This project has no labs of its own.');
  const files = workInZip(basename(file), readFileSync(file), labs);
  const present = labs.flatMap(({ id, folder }) => [...filesUnder(folder, id)].map(([p]) => p));
  const starters = readRecord(projectPath())?.starters ?? {};
  updateFolder(projectPath('labs'), files, {
    earlier: outdatedBy(files, present),
    isOurs: (path, bytes) => starters[`labs/${path}`] === fingerprintOf(bytes),
  });
  const ids = [...new Set([...files.keys()].map(labOf))];
  console.log(`Your work is in ${ids.map((id) => `labs/${id}`).join(' and ')}.`);
}
