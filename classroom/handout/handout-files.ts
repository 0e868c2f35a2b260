import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Lab } from '../project/lab.ts';
import { UserError } from '../project/user-error.ts';
import { filesUnder } from '../submissions/lab-folder.ts';
import { readmeTemplate } from './readme-template.ts';
import { startHere } from './start-here.ts';
import { givenFiles, toolFiles, type ProjectFiles } from './tool-files.ts';

/** Everything in a handout of these labs that is not the student's to write. */
export function handoutFiles(labs: readonly Lab[]): ProjectFiles {
  return new Map([
    ...toolFiles(),
    ...labs.flatMap((lab) => [...givenFiles(lab)]),
    ['README.md', Buffer.from(startHere(labs))],
  ]);
}

/** What the student's own files begin as. */
export function startingFiles(lab: Lab): ProjectFiles {
  const starter = join(lab.folder, 'starter');
  if (!existsSync(starter)) throw new UserError(`There is no starter to hand out in ${starter}.`);
  return new Map([
    ...filesUnder(starter, `labs/${lab.id}/src`),
    [`labs/${lab.id}/README.md`, Buffer.from(readmeTemplate(lab))],
  ]);
}
