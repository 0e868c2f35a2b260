import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { HEADINGS, progressOf, sectionsOf } from '../../../uml/drawn/agreement.ts';
import { checkDiagram } from '../../grader/grading/diagram-check.ts';
import { printable } from '../../grader/grading/terminal.ts';
import { readSubmission } from '../../grader/node/read-submission.ts';
import { allLabs, findLab, isOwnLab, type Lab } from '../../project/lab.ts';
import { typedPath } from '../../project/paths.ts';
import { UserError } from '../../project/user-error.ts';
import { compareDesign } from './compare-design.ts';
import { submittedModel } from './submitted-model.ts';

/** `arcade uml --compare`. The option may name a student's folder or zip. */
export async function printDesign(
  name: string | undefined,
  { compare }: { compare: string | true },
): Promise<void> {
  const work = compare === true ? undefined : compare;
  const labs = name === undefined ? allLabs().filter(isOwnLab) : [findLab(name)];
  if (labs.length === 0 || (work !== undefined && name === undefined)) {
    throw new UserError('Name the lab: arcade uml <lab> --compare [folder or zip]');
  }
  // A path that ends in a lab's name may be a student's copy of it.
  const copy = name && basename(name) !== name && existsSync(typedPath(name)) ? name : undefined;
  const path = work ?? copy;
  const reports: string[] = [];
  for (const lab of labs) reports.push(await textOf(lab, path ? typedPath(path) : lab.folder));
  console.log(printable(reports.join('\n\n')));
}

async function textOf(lab: Lab, path: string): Promise<string> {
  const { files, cause } = await readSubmission(lab, path);
  if (cause !== undefined) throw new UserError(`${path} can't be compared. ${cause}`);
  const { agreement, notes } = compareDesign(lab, files, submittedModel(lab, files));
  const list = (heading: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [[`${heading}:`, ...lines].join('\n  ')] : [];
  const differences = (agreement ? sectionsOf(agreement) : [])
    .filter(({ verdict }) => verdict !== 'agrees')
    .flatMap(({ verdict, found }) =>
      list(
        HEADINGS[verdict],
        found.map(({ about, text }) => `${about.padEnd(6)}  ${text}`),
      ),
    );
  const verdict = differences.length > 0 ? '' : ' The diagram and the code agree.';
  return [
    `${lab.title}. ${checkDiagram(lab, files).summary}`,
    ...differences,
    ...list('Left out of the comparison', notes),
    ...(agreement ? [progressOf(agreement) + verdict] : []),
  ].join('\n\n');
}
