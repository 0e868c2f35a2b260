import { readFileSync } from 'node:fs';
import { planUpdate } from '../diagrams/diagram-files.ts';
import { labProject } from '../diagrams/lab-project.ts';
import { Grader } from '../grader/grading/grader.ts';
import type { Grade } from '../grader/grading/results.ts';
import { printable, scoreLine, table } from '../grader/grading/terminal.ts';
import { isOwnLab, lineage, type Lab } from '../project/lab.ts';
import { projectPath } from '../project/paths.ts';
import { UserError } from '../project/user-error.ts';
import { updateFolder, writeFiles } from '../project/write-files.ts';
import type { Files } from '../grader/submissions/files.ts';
import { readSubmission } from '../grader/node/read-submission.ts';
import { RECEIPT } from '../grader/submissions/receipt.ts';
import { choiceNote, currentLab } from './current-lab.ts';
import { editedFiles, editedText } from './edited-files.ts';
import { makeZip } from './make-zip.ts';
import { standingOf } from './standing.ts';
import { listingOf } from './work-zip.ts';

/** `arcade pack` */
export async function pack(name: string | undefined): Promise<void> {
  const grader = await Grader.for(currentLab(name));
  const { lab, rubric } = grader;
  const { zip, grade } = await packAndGrade(grader);
  const { unknown, warnings } = standingOf(lab, grade);
  const needsReadme = grade.penalties.some(({ id }) => id === 'readme');
  const report = [
    table(grade),
    scoreLine(grade, rubric.max),
    ...unknown,
    ...(needsReadme
      ? [`Fill in labs/${lab.id}/README.md and pack again, to win those points back.`]
      : []),
    ...warnings,
    ...editedText(),
    `That is the score of the zip to hand in: ${zip}`,
    ...choiceNote(name, lab, 'pack'),
  ];
  console.log(printable(report.join('\n\n')));
  if (grade.status !== 'graded') process.exitCode = 1;
}

/** Draws the diagrams, and writes and grades the zip to hand in. */
export async function packAndGrade(
  grader: Grader,
): Promise<{ zip: string; files: Files; grade: Grade }> {
  const { lab } = grader;
  if (isOwnLab(lab) && !lab.designFirst) writeFiles((await planUpdate(labProject(lab))).changes);
  const { files, cause } = await readSubmission(lab, lab.folder);
  if (cause !== undefined) throw new UserError(`labs/${lab.id} can't be packed. ${cause}`);

  // With the student's edits to the framework in it, the instructor learns of them if it fails.
  const all = new Map([...files, ...editedFramework()]);
  const { bytes, grade } = await makeZip(grader, all);
  const name = `${lab.submission}.zip`;
  updateFolder(projectPath(), new Map([[name, bytes]]), {
    earlier: [],
    isOurs: (_, found) => isPacked(lab, found),
  });
  return { zip: projectPath(name), files, grade };
}

function editedFramework(): [string, Uint8Array][] {
  return editedFiles('framework/')
    .filter(({ change }) => change !== 'removed')
    .map(({ path }) => [path, readFileSync(projectPath(path))]);
}

/** Whether a zip is laid out as `pack` does it. Any other is someone's own. */
function isPacked(lab: Lab, zip: Uint8Array): boolean {
  const tops = [...lineage(lab).map(({ id }) => id), 'framework'];
  const isOurs = ({ name }: { name: string }): boolean =>
    name === RECEIPT || (!name.endsWith('/') && tops.some((top) => name.startsWith(`${top}/`)));
  try {
    return listingOf(zip).every(isOurs);
  } catch {
    return false;
  }
}
