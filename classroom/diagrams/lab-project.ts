import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sourceFilesIn, type Project } from '../../uml/project.ts';
import { lineage, type Lab } from '../project/lab.ts';
import { WITH_FRAMEWORK } from '../project/framework-project.ts';

export interface LabProject extends Project {
  /** The lab's `given/`, if it has one. */
  readonly given?: Project;
}

/** A lab's `src/`, or that of a student's copy of the lab, which may lie anywhere. */
export function labProject(lab: Lab, folder = lab.folder): LabProject {
  const bases = lineage(lab)
    .slice(1)
    .map(({ id }) => ({ name: id, folder: join(dirname(folder), id) }));
  const part = (subfolder: string, nameOfRest: string): Project => ({
    folder,
    files: existsSync(join(folder, subfolder)) ? sourceFilesIn(join(folder, subfolder)) : [],
    imports: WITH_FRAMEWORK.imports,
    libraries: [...WITH_FRAMEWORK.libraries, { name: nameOfRest, folder }, ...bases],
  });
  const given = part('given', 'contract');
  return { ...part('src', 'given'), given: given.files.length > 0 ? given : undefined };
}
