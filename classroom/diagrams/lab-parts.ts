import { dirname, join } from 'node:path';
import type { Project } from '../../uml/project.ts';
import { lineage, type Lab } from '../project/lab-value.ts';

export interface LabProject extends Project {
  /** The lab's `given/`, if it has one. */
  readonly given?: Project;
}

/** What is drawn of a lab's folder, on a disk or in memory. `around` says where the framework is. */
export function labParts(
  lab: Lab,
  folder: string,
  around: Omit<Project, 'folder' | 'files'>,
  sourcesIn: (folder: string) => string[],
): LabProject {
  const bases = lineage(lab)
    .slice(1)
    .map(({ id }) => ({ name: id, folder: join(dirname(folder), id) }));
  const part = (subfolder: string, nameOfRest: string): Project => ({
    ...around,
    folder,
    files: sourcesIn(join(folder, subfolder)),
    libraries: [...(around.libraries ?? []), { name: nameOfRest, folder }, ...bases],
  });
  const given = part('given', 'contract');
  return { ...part('src', 'given'), given: given.files.length > 0 ? given : undefined };
}
