import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { lessonsAndLabs, lineage, type Lab } from '../../project/lab.ts';
import { toolPath } from '../../project/paths.ts';
import { UserError } from '../../project/user-error.ts';
import type { Entry } from '../submissions/entry.ts';
import { entriesUnder, fileEntry } from './disk-entries.ts';
import { findSubmission, type Submission } from '../submissions/find-submission.ts';
import { labFiles } from './lab-files.ts';
import { LabNames } from '../submissions/lab-names.ts';

/** Reads one student's folder or zip. Only a path that doesn't exist makes it throw. */
export async function readSubmission(lab: Lab, path: string): Promise<Submission> {
  if (!existsSync(path)) throw new UserError(`There is no folder or zip ${path}.`);
  const names = new LabNames(lessonsAndLabs());
  if (!statSync(path).isDirectory()) {
    return findSubmission(lab, [fileEntry(basename(path), path)], names, { isChosen: true });
  }
  const folder = realpathSync(path);
  if (folder === join(realpathSync(lab.folder), 'starter')) {
    return { files: labFiles(lab, 'starter'), holds: [] };
  }
  const entries = existsSync(join(folder, 'src', 'index.ts'))
    ? [...entriesUnder(folder, `${lab.id}/`), ...basesBeside(lab, folder)]
    : entriesUnder(folder);
  return findSubmission(lab, entries, names, { isChosen: true });
}

/** The instructor's solution is the base of the instructor's own, and of nobody else's. */
function basesBeside(lab: Lab, folder: string): Entry[] {
  const isInstructors = ({ id, folder: own }: Lab, path: string): boolean =>
    [own, toolPath('labs', id)].some((place) => existsSync(place) && realpathSync(place) === path);
  return lineage(lab)
    .slice(1)
    .flatMap((base) => {
      const beside = join(dirname(folder), base.id);
      if (!lstatSync(beside, { throwIfNoEntry: false })?.isDirectory()) return [];
      if (isInstructors(base, beside) && !isInstructors(lab, folder)) return [];
      return entriesUnder(beside, `${base.id}/`);
    });
}
