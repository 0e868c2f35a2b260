import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Rubric } from '../../grader/grading/rubric.ts';
import { lineage, type Lab } from '../../project/lab.ts';
import { toolPath } from '../../project/paths.ts';
import type { Files } from '../../grader/submissions/files.ts';
import { filesUnder } from '../../project/files.ts';

/** The parts of the tool that have a say in a grade. */
const JUDGES = ['framework', 'classroom/grader'];

export function fingerprintOf(files: Files, ...facts: unknown[]): string {
  const hash = createHash('sha256').update(JSON.stringify(facts));
  for (const [path, bytes] of [...files].toSorted(([a], [b]) => (a < b ? -1 : 1))) {
    hash.update(JSON.stringify([path, bytes.length])).update(bytes);
  }
  return hash.digest('hex');
}

/** Changes with anything but the submission that could change a grade. */
export function fingerprintOfGrading(lab: Lab, rubric: Rubric, seed: number): string {
  const files = new Map([
    ...JUDGES.flatMap((folder) => [...filesUnder(toolPath(folder), folder)]),
    ...lineage(lab).flatMap(({ id, folder }) => [
      ...filesUnder(join(folder, 'given'), id),
      ...['lab.json', 'contract.ts'].map(
        (name) => [`${id}:${name}`, readFileSync(join(folder, name))] as const,
      ),
    ]),
  ]);
  return fingerprintOf(files, rubric.fingerprint, seed);
}
