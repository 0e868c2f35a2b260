import { renameSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { DEFAULT_SEED } from '../project/settings.ts';
import { updateDiagrams } from '../diagrams/diagram-files.ts';
import { labProject } from '../diagrams/lab-project.ts';
import { Grader } from '../grader/grading/grader.ts';
import { printable, scoreLine, table } from '../grader/grading/terminal.ts';
import { isOwnLab } from '../project/lab.ts';
import { projectPath } from '../project/paths.ts';
import { UserError } from '../project/user-error.ts';
import { readSubmission } from '../grader/submissions/read-submission.ts';
import { choiceNote, currentLab } from './current-lab.ts';

/** `arcade pack` */
export async function pack(name: string | undefined): Promise<void> {
  const lab = currentLab(name);
  if (isOwnLab(lab)) await updateDiagrams(labProject(lab));
  const { files, cause } = await readSubmission(lab, lab.folder);
  if (cause !== undefined) throw new UserError(`labs/${lab.id} can't be packed. ${cause}`);

  const zip = projectPath(`${lab.submission}.zip`);
  writeFileSync(`${zip}.new`, zipSync(Object.fromEntries(files)));
  renameSync(`${zip}.new`, zip);

  const grader = await Grader.for(lab);
  const grade = await grader.gradeSubmission(await readSubmission(lab, zip), {
    seed: DEFAULT_SEED,
  });
  const needsReadme = grade.penalties.some(({ id }) => id === 'readme');
  const report = [
    table(grade),
    scoreLine(grade, grader.rubric.max),
    ...(needsReadme
      ? [`Fill in labs/${lab.id}/README.md and pack again, to win those points back.`]
      : []),
    `That is the score of the zip to hand in: ${zip}`,
    ...choiceNote(name, lab, 'pack'),
  ];
  console.log(printable(report.join('\n\n')));
  if (grade.status !== 'graded') process.exitCode = 1;
}
