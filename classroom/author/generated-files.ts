import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { planUpdate, updateDiagrams } from '../diagrams/diagram-files.ts';
import { labProject } from '../diagrams/lab-project.ts';
import type { Line } from '../grader/rubric/line.ts';
import type { Lab } from '../project/lab.ts';
import { UserError } from '../project/user-error.ts';
import { writeFile } from '../project/write-files.ts';

/** Writes the table in a lab's assignment, and its diagrams. */
export async function regenerate(lab: Lab, lines: readonly Line[]): Promise<void> {
  const { file, wanted } = assignmentOf(lab, lines);
  writeFile(file, wanted);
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

const BLOCK = /(<!-- rubric -->)[^]*?(<!-- \/rubric -->)/;

/** An assignment with the table between its rubric markers made anew, if it has the markers. */
function withRubricTable(assignment: string, lines: readonly Line[]): string | undefined {
  if (!BLOCK.test(assignment)) return undefined;
  const hasTiers = lines.some(({ tier }) => tier !== undefined);
  const rows = [
    ['Tier', 'Line', 'Points', 'What it asks'],
    ['-', '-', '-:', '-'],
    ...lines.map(({ tier = '', id, points, title }) => [tier, `\`${id}\``, String(points), title]),
  ].map((cells) => cells.slice(hasTiers ? 0 : 1).map((cell) => cell.replaceAll(/[|<]/g, '\\$&')));
  const table = rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  return assignment.replace(BLOCK, (_, open, close) => `${open}\n\n${table}\n\n${close}`);
}
