import { existsSync } from 'node:fs';
import { sourceFilesIn } from '../../uml/project.ts';
import type { Lab } from '../project/lab.ts';
import { WITH_FRAMEWORK } from '../project/framework-project.ts';
import { labParts, type LabProject } from './lab-parts.ts';

/** A lab's `src/`, or that of a student's copy of the lab, which may lie anywhere. */
export function labProject(lab: Lab, folder = lab.folder): LabProject {
  return labParts(lab, folder, WITH_FRAMEWORK, (part) =>
    existsSync(part) ? sourceFilesIn(part) : [],
  );
}
