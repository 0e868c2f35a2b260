import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isSource, sourceFilesIn, type Project } from '../../uml/project.ts';
import { projectPath, toolPath, typedPath } from '../project/paths.ts';
import { UserError } from '../project/user-error.ts';
import { frameworkProject, WITH_FRAMEWORK } from '../project/framework-project.ts';

/** Something to draw. */
export interface Target {
  readonly project: Project;
  /** A lab that came with the tool, whose folder is not ours to change. */
  readonly isInstalled?: boolean;
}

/** Loading the checks of lab.json takes as long as reading a small project, so only labs pay. */
function labTargets(): Promise<typeof import('./lab-targets.ts')> {
  return import('./lab-targets.ts');
}

/** What a name on the command line stands for: a path if there is one, or else a lab. */
export async function findTargets(name: string | undefined): Promise<Target[]> {
  if (name === undefined) return (await labTargets()).allTargets();
  const path = typedPath(name);
  if (!existsSync(path)) {
    if (basename(name) !== name) throw new UserError(`There is no folder or file "${name}".`);
    return [(await labTargets()).labNamed(name)];
  }
  if (isLab(path)) return [{ project: (await labTargets()).labCopyIn(path) }];
  if (path === toolPath('framework')) return [{ project: frameworkProject() }];

  const isFolder = statSync(path).isDirectory();
  const folder = isFolder ? path : dirname(path);
  const files = isFolder ? sourceFilesIn(path) : [path].filter(isSource);
  if (files.length === 0) throw new UserError(`There is no TypeScript source in "${name}".`);
  return [{ project: { ...WITH_FRAMEWORK, folder, files, config: nearestConfig(folder) } }];
}

function isLab(folder: string): boolean {
  const namesakes = [projectPath, toolPath].map((root) => root('labs', basename(folder)));
  const homes = existsSync(join(folder, 'src')) ? [folder, ...namesakes] : [folder];
  return homes.some((home) => existsSync(join(home, 'lab.json')));
}

function nearestConfig(folder: string): string | undefined {
  const config = ['tsconfig.json', 'jsconfig.json']
    .map((name) => join(folder, name))
    .find(existsSync);
  if (config) return config;
  return folder === dirname(folder) ? undefined : nearestConfig(dirname(folder));
}
