import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Project } from '../../uml/project.ts';
import { allLabs, findLab, isOwnLab, readLab } from '../project/lab.ts';
import { HANDOUT_RECORD, projectPath, toolPath } from '../project/paths.ts';
import { UserError } from '../project/user-error.ts';
import { frameworkProject } from '../project/framework-project.ts';
import { labProject } from './lab-project.ts';
import type { Target } from './targets.ts';

/** The project's own labs and, in the tool's repository, the framework. */
export function allTargets(): Target[] {
  const labs = allLabs().filter(isOwnLab);
  const hasFramework = projectPath() === toolPath() && !existsSync(projectPath(HANDOUT_RECORD));
  const projects = [
    ...(hasFramework ? [frameworkProject()] : []),
    ...labs.map((lab) => labProject(lab)),
  ];
  if (projects.length > 0) return projects.map((project) => ({ project }));
  throw new UserError(
    'This project has no labs of its own. Name a lab or a folder: arcade uml src',
  );
}

export function labNamed(name: string): Target {
  const lab = findLab(name);
  return { project: labProject(lab), isInstalled: !isOwnLab(lab) };
}

/** A folder that has a lab.json, or the name of a lab. */
export function labCopyIn(folder: string): Project {
  const lab = existsSync(join(folder, 'lab.json')) ? readLab(folder) : findLab(basename(folder));
  return labProject(lab, folder);
}
