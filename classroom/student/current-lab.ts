import { statSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '../project/files.ts';
import { readRecord } from '../project/handout-record.ts';
import { allLabs, findLab, isOwnLab, lessonsAndLabs, type Lab } from '../project/lab.ts';
import { LESSONS } from '../project/lesson.ts';
import { projectPath } from '../project/paths.ts';
import { UserError } from '../project/user-error.ts';
import { fingerprintOf } from '../project/write-files.ts';
import { firstUnfinished } from './course.ts';

/** A clone or a copy writes all of a lab's files within this time, in no useful order. */
const COPYING_MS = 2000;

/**
 * The lab with this name. With none, it is one that has work in it: the one saved last or, in a
 * fresh clone, the furthest in the course. Before any work, it is the first.
 */
export function currentLab(name: string | undefined): Lab {
  if (name === LESSONS) return firstUnfinished();
  if (name !== undefined) return findLab(name);
  const labs = lessonsAndLabs().filter(isOwnLab);
  const begun = labs.flatMap((lab) => {
    const work = workOn(lab).map((path) => timeOf(projectPath(path)));
    const savedAt = Math.max(...work);
    const isSaved = savedAt > timeOf(join(lab.folder, 'lab.json')) + COPYING_MS;
    return work.length > 0 ? [{ lab, savedAt: isSaved ? savedAt : 0 }] : [];
  });
  const lab = begun.toSorted((a, b) => a.savedAt - b.savedAt).at(-1)?.lab ?? labs[0];
  if (!lab) throw new UserError('This project has no labs of its own. Name one.');
  return lab;
}

/** The paths of its files that are not as they were handed out. */
export function workOn({ id, folder }: Lab): string[] {
  const starters = readRecord(projectPath())?.starters ?? {};
  return [...filesUnder(join(folder, 'src'), `labs/${id}/src`)]
    .filter(([path, bytes]) => starters[path] !== fingerprintOf(bytes))
    .map(([path]) => path);
}

/** Says that there was a choice of lab, where the user made none. */
export function choiceNote(name: string | undefined, lab: Lab, script: string): string[] {
  const other = allLabs().find((candidate) => isOwnLab(candidate) && candidate.id !== lab.id);
  if (name !== undefined || !other) return [];
  return [`That was ${lab.id}. For another lab, name it: npm run ${script} ${other.id}`];
}

function timeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}
