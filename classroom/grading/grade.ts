import { existsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { findLab, lineage } from '../project/lab.ts';
import { typedPath } from '../project/paths.ts';
import { UserError } from '../project/user-error.ts';
import { filesUnder } from '../submissions/lab-folder.ts';
import { Grader } from './grader.ts';
import { failureText, indented, printable, scoreLine, table } from './terminal.ts';

/** `arcade grade` */
export async function grade(
  name: string,
  path: string,
  options: { json?: boolean; seed: number },
): Promise<void> {
  const lab = findLab(name);
  const folder = typedPath(path);
  if (!existsSync(folder) || !statSync(folder).isDirectory()) {
    throw new UserError(`There is no folder ${folder}.`);
  }
  const files = new Map(
    lineage(lab).flatMap(({ id }) => [
      ...filesUnder(id === lab.id ? folder : join(folder, '..', id), id),
    ]),
  );
  const grader = await Grader.for(lab);
  const result = await grader.grade(files, options);
  const { max } = grader.rubric;
  if (options.json) {
    const submissions = [{ student: basename(folder), ...result }];
    const withoutMoves = (key: string, value: unknown): unknown =>
      key === 'moves' ? undefined : value;
    return console.log(JSON.stringify({ lab: lab.id, max, submissions }, withoutMoves, 2));
  }
  const failures = result.lines.flatMap(({ id, failures }) =>
    failures.length > 0 ? [`${id}\n${indented(failures.map(failureText).join('\n'))}`] : [],
  );
  const holds =
    result.status === 'graded' ? result.holds.map((hold) => `Held for review: ${hold}`) : [];
  console.log(
    printable([...failures, table(result), scoreLine(result, max), ...holds].join('\n\n')),
  );
}
