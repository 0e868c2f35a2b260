import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sourceFilesIn, type Project } from '../../uml/project.ts';
import { lineage, type Lab } from '../project/lab.ts';
import { toolPath } from '../project/paths.ts';

/** Whatever a folder's own package.json says, or if it has none, it is read with our framework. */
export const WITH_FRAMEWORK = {
  libraries: [{ name: 'framework', folder: toolPath('framework') }],
  imports: {
    '#framework': toolPath('framework', 'index.ts'),
    '#headless': toolPath('framework', 'headless', 'index.ts'),
    '#sketch': toolPath('framework', 'sketch', 'index.ts'),
  },
};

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

/** What `#framework` offers. The sketch and the headless player are no part of a game's design. */
export function frameworkProject(): Project {
  const folder = toolPath('framework');
  const files = ['patterns', 'shapes', 'game'].flatMap((part) => sourceFilesIn(join(folder, part)));
  return { folder, files };
}
