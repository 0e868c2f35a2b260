import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Grader } from '../grading/grader.ts';
import { printable } from '../grading/terminal.ts';
import { findLab } from '../project/lab.ts';
import { labFiles } from '../submissions/lab-folder.ts';
import { withRubricTable } from './rubric-table.ts';

/** `arcade verify` */
export async function verify(
  name: string,
  options: { write?: boolean; seeds: number },
): Promise<void> {
  const lab = findLab(name);
  const grader = await Grader.for(lab);
  const problems: string[] = [];

  const file = join(lab.folder, 'ASSIGNMENT.md');
  const assignment = readFileSync(file, 'utf8');
  const current = withRubricTable(assignment, grader.rubric.lines);
  if (current === undefined) problems.push('ASSIGNMENT.md has no rubric markers.');
  else if (options.write) writeFileSync(file, current);
  else if (current !== assignment)
    problems.push('The table in ASSIGNMENT.md is stale: use --write.');

  for (let seed = 1; seed <= options.seeds; seed++) {
    const { lines, cause } = await grader.grade(labFiles(lab), { seed });
    const lost = lines.filter(({ earned, points }) => earned < points).map(({ id }) => id);
    if (lost.length > 0)
      problems.push(`With seed ${seed}, the reference loses: ${cause ?? lost.join(', ')}`);
  }
  console.log(printable(problems.join('\n') || `${lab.id} is sound.`));
  if (problems.length > 0) process.exitCode = 1;
}
