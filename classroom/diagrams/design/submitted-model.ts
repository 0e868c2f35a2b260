import { join } from 'node:path';
import type { Model } from '../../../uml/model.ts';
import { readModel } from '../../../uml/read/read-model.ts';
import { withCodeOnDisk } from '../../grader/node/submitted-code.ts';
import type { Files } from '../../grader/submissions/files.ts';
import type { Lab } from '../../project/lab.ts';
import { labProject } from '../lab-project.ts';

/** The types in a submission's src/. It starts the compiler. */
export function submittedModel(lab: Lab, files: Files): Model {
  return withCodeOnDisk(lab, files, (folder) => readModel(labProject(lab, join(folder, lab.id))));
}
