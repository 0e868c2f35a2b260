import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { allLabs, findLab, isOwnLab, type Lab } from '../project/lab.ts';
import { UserError } from '../project/user-error.ts';

/** The lab with this name or, with none, the project's lab whose code was saved last. */
export function currentLab(name: string | undefined): Lab {
  if (name !== undefined) return findLab(name);
  const [latest] = allLabs()
    .filter(isOwnLab)
    .map((lab) => ({ lab, savedAt: savedAt(join(lab.folder, 'src')) }))
    .toSorted((a, b) => b.savedAt - a.savedAt);
  if (!latest) throw new UserError('This project has no labs of its own. Name one.');
  return latest.lab;
}

/** Says which lab was taken, where there was a choice and the user made none. */
export function choiceNote(name: string | undefined, lab: Lab, script: string): string[] {
  const other = allLabs().find((candidate) => isOwnLab(candidate) && candidate.id !== lab.id);
  if (name !== undefined || !other) return [];
  return [`This is the lab that you edited last. For another: npm run ${script} ${other.id}`];
}

function savedAt(folder: string): number {
  const names = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' })
    : [];
  return names
    .filter((name) => /\.[jt]s$/.test(name))
    .map((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0)
    .reduce((latest, time) => Math.max(latest, time), 0);
}
