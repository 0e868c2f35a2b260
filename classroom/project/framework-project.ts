import { join } from 'node:path';
import { sourceFilesIn, type Project } from '../../uml/project.ts';
import { toolPath } from './paths.ts';

/** Whatever a folder's own package.json says, or if it has none, it is read with our framework. */
export const WITH_FRAMEWORK = {
  libraries: [{ name: 'framework', folder: toolPath('framework') }],
  imports: {
    '#framework': toolPath('framework', 'index.ts'),
    '#headless': toolPath('classroom/grader/node/headless.ts'),
    '#sketch': toolPath('framework/machinery/sketch/index.ts'),
  },
};

/** What `#framework` offers. The sketch and the headless player are no part of a game's design. */
export function frameworkProject(): Project {
  const folder = toolPath('framework');
  const files = ['patterns', 'shapes', 'game'].flatMap((part) => sourceFilesIn(join(folder, part)));
  return { folder, files };
}
