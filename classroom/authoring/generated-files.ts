import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { planUpdate, updateDiagrams } from '../diagrams/diagram-files.ts';
import { labProject } from '../diagrams/lab-project.ts';
import type { Lab } from '../project/lab.ts';
import { UserError } from '../project/user-error.ts';
import type { Line } from '../rubric/line.ts';
import { withRubricTable } from './rubric-table.ts';

/** Writes the table in a lab's assignment, and its diagrams. */
export async function regenerate(lab: Lab, lines: readonly Line[]): Promise<void> {
  const { file, wanted } = assignmentOf(lab, lines);
  writeFileSync(file, wanted);
  await updateDiagrams(labProject(lab));
}

/** The names of the files that `regenerate` would change. */
export async function staleFiles(lab: Lab, lines: readonly Line[]): Promise<string[]> {
  const { file, found, wanted } = assignmentOf(lab, lines);
  const { writes, removals } = await planUpdate(labProject(lab));
  const isStale = found.replaceAll('\r\n', '\n') !== wanted.replaceAll('\r\n', '\n');
  return [...(isStale ? [file] : []), ...writes.keys(), ...removals].map((path) => basename(path));
}

function assignmentOf(
  lab: Lab,
  lines: readonly Line[],
): { file: string; found: string; wanted: string } {
  const file = join(lab.folder, 'ASSIGNMENT.md');
  const found = readFileSync(file, 'utf8');
  const wanted = withRubricTable(found, lines);
  if (wanted === undefined) {
    throw new UserError(`${file} needs <!-- rubric --> and <!-- /rubric --> where its table goes.`);
  }
  return { file, found, wanted };
}
