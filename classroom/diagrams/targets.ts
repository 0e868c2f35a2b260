import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isSource, pathWithin, sourceFilesIn, type Project } from '../../uml/project.ts';
import { allLabs, findLab, readLab, type Lab } from '../project/lab.ts';
import { projectPath, toolPath, typedPath } from '../project/paths.ts';
import { UserError } from '../project/user-error.ts';
import { frameworkProject, labProject, WITH_FRAMEWORK } from './lab-project.ts';

/** Something to draw. */
export interface Target {
  readonly project: Project;
  /** A lab that came with the tool, whose folder is not ours to change. */
  readonly isInstalled?: boolean;
}

/** The project's own labs and, in the tool's repository, the framework. */
export function allTargets(): Target[] {
  const labs = allLabs()
    .map(labTarget)
    .filter(({ isInstalled }) => !isInstalled);
  const hasFramework =
    projectPath() === toolPath() && existsSync(toolPath('framework', 'README.md'));
  const targets = hasFramework ? [{ project: frameworkProject() }, ...labs] : labs;
  if (targets.length > 0) return targets;
  throw new UserError(
    'This project has no labs of its own. Name a lab or a folder: arcade uml src',
  );
}

export function findTarget(name: string): Target {
  const path = typedPath(name);
  if (!existsSync(path)) {
    if (basename(name) !== name) throw new UserError(`There is no folder or file "${name}".`);
    return labTarget(findLab(name));
  }
  const project = statSync(path).isDirectory() ? folderProject(path) : fileProject(path);
  if (project.files.length === 0)
    throw new UserError(`There is no TypeScript source in "${name}".`);
  return { project };
}

function labTarget(lab: Lab): Target {
  return {
    project: labProject(lab),
    isInstalled: pathWithin(projectPath('labs'), lab.folder) === undefined,
  };
}

function folderProject(folder: string): Project {
  if (folder === toolPath('framework')) return frameworkProject();
  if (existsSync(join(folder, 'lab.json'))) return labProject(readLab(folder));
  if (existsSync(join(folder, 'src'))) {
    const lab = allLabs().find(({ id }) => id === basename(folder));
    if (lab) return labProject(lab, folder);
  }
  return { ...WITH_FRAMEWORK, folder, files: sourceFilesIn(folder), config: nearestConfig(folder) };
}

function fileProject(file: string): Project {
  const folder = dirname(file);
  return {
    ...WITH_FRAMEWORK,
    folder,
    files: [file].filter(isSource),
    config: nearestConfig(folder),
  };
}

function nearestConfig(folder: string): string | undefined {
  const config = join(folder, 'tsconfig.json');
  if (existsSync(config)) return config;
  return folder === dirname(folder) ? undefined : nearestConfig(dirname(folder));
}
