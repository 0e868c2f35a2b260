import { readFingerprints } from '../../../uml/read/fingerprints.ts';
import type { ReachedCode } from '../../grader/node/reached-code.ts';
import { withReachedCode } from '../../grader/node/submitted-code.ts';
import type { Build } from './pair.ts';

export interface Design extends Omit<ReachedCode, 'project'> {
  /** By a type's id. Two types with the same one do the same. */
  readonly fingerprints: ReadonlyMap<string, string>;
}

export function designOf({ lab, files }: Build): Design {
  return withReachedCode(lab, files, ({ project, model, sources }) => {
    const types = model.types.filter(
      ({ library, file }) => library !== undefined || sources.has(file),
    );
    return { model: { ...model, types }, sources, fingerprints: readFingerprints(project) };
  });
}
