import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sourceFilesIn, type Project } from '../../uml/project.ts';
import { lineage, type Lab } from '../project/lab.ts';
import { WITH_FRAMEWORK } from './framework-project.ts';

/** A lab's `src/`, or that of a student's copy of the lab, which may lie anywhere. */
export function labProject(lab: Lab, folder = lab.folder): Project {
  const source = join(folder, 'src');
  const bases = lineage(lab)
    .slice(1)
    .map(({ id }) => ({ name: id, folder: join(dirname(folder), id) }));
  return {
    folder,
    files: existsSync(source) ? sourceFilesIn(source) : [],
    imports: WITH_FRAMEWORK.imports,
    libraries: [...WITH_FRAMEWORK.libraries, { name: 'given', folder }, ...bases],
  };
}
