import { join } from 'node:path';
import type { Model } from '../../../uml/model.ts';
import { pathWithin, type Project } from '../../../uml/project.ts';
import { readFingerprints } from '../../../uml/read/fingerprints.ts';
import { withProgram } from '../../../uml/read/program.ts';
import { readModel } from '../../../uml/read/read-model.ts';
import { withCodeOnDisk } from '../../design/submitted-code.ts';
import { WITH_FRAMEWORK } from '../../diagrams/framework-project.ts';
import type { Build } from './pair.ts';

/** What a build is made of: the files that its src/index.ts leads to, in whichever lab they lie. */
export interface Design {
  readonly model: Model;
  /** Each file's text, by a path such as 'noverlap/src/index.ts'. The model uses those paths too. */
  readonly sources: ReadonlyMap<string, string>;
  /** By a type's id. Two types with the same one do the same. */
  readonly fingerprints: ReadonlyMap<string, string>;
}

export function designOf({ lab, files }: Build): Design {
  return withCodeOnDisk(lab, files, (folder, texts) => {
    const project: Project = {
      ...WITH_FRAMEWORK,
      folder,
      files: [join(folder, lab.id, 'src', 'index.ts')],
    };
    const reached = withProgram(project, (program) => program.getSourceFileNames());
    const used = new Set(reached.map((file) => pathWithin(folder, file)));
    const sources = new Map([...texts].filter(([path]) => used.has(path)));
    const whole = { ...project, files: [...sources.keys()].map((path) => join(folder, path)) };
    const model = readModel(whole);
    const types = model.types.filter(
      ({ library, file }) => library !== undefined || sources.has(file),
    );
    return { model: { ...model, types }, sources, fingerprints: readFingerprints(whole) };
  });
}
