import { join } from 'node:path';
import { filesUnder } from '../../project/files.ts';
import { lineage, type Lab } from '../../project/lab.ts';

/**
 * A submission's files, by paths such as 'noverlap/src/index.ts': the lab's id, then the path in
 * its folder. The student's own copy of a lab that it builds on is there under that lab's id.
 */
export type Files = ReadonlyMap<string, Uint8Array>;

// The kinds of file, by their path in a lab's folder.
export const CODE = /\.(ts|js|json)$/i;
export const README = /^read[-_ ]?me(\.(md|markdown|txt))*$/i;
export const DIAGRAM = /\.(puml|svg|png|pdf|drawio)$/i;

/**
 * The project's own work on a lab and on those that it builds on: the reference solution in an
 * instructor's project, and the student's in a handout. With 'starter', the starters stand in.
 */
export function labFiles(lab: Lab, code: 'src' | 'starter' = 'src'): Files {
  return new Map(
    lineage(lab).flatMap(({ id, folder }) => [...filesUnder(join(folder, code), `${id}/src`)]),
  );
}
