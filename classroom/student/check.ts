import { Grader } from '../grader/grading/grader.ts';
import type { Grade } from '../grader/grading/results.ts';
import { UserError } from '../project/user-error.ts';
import { readSubmission } from '../grader/submissions/read-submission.ts';
import { choiceNote, currentLab } from './current-lab.ts';
import { nextLine, progressText, typeErrorsText } from './progress.ts';
import { writeReplays } from './replays.ts';
import { typeErrors } from '../project/type-errors.ts';

export interface CheckOptions {
  readonly seed: number;
  readonly line?: string;
}

/** `arcade check` */
export async function check(name: string | undefined, options: CheckOptions): Promise<void> {
  const grader = await Grader.for(currentLab(name));
  const grade = await gradeOwnWork(grader, options);
  console.log(progressText(grader.lab, grade));
  await printDetails(grader, grade, () => false);
  for (const note of choiceNote(name, grader.lab, 'check')) console.log(note);
  if (grade.status !== 'graded' || nextLine(grade)) process.exitCode = 1;
}

/** The lab's folder is read and graded just as the instructor's command would. */
export async function gradeOwnWork(grader: Grader, { seed, line }: CheckOptions): Promise<Grade> {
  const { lab, rubric } = grader;
  const ids = rubric.lines.map(({ id }) => id);
  if (line !== undefined && !ids.includes(line)) {
    throw new UserError(`${lab.id} has no line "${line}". Its lines are: ${ids.join(', ')}.`);
  }
  const submission = await readSubmission(lab, lab.folder);
  return grader.gradeSubmission(submission, {
    seed,
    only: line === undefined ? undefined : [line],
  });
}

/** Replays and type errors take longer than the score, so they follow it. */
export async function printDetails(
  grader: Grader,
  grade: Grade,
  isOutdated: () => boolean,
): Promise<void> {
  const [errors, replays] = await Promise.all([
    typeErrors(grader.lab),
    writeReplays(grader, grade, isOutdated),
  ]);
  if (isOutdated()) return;
  if (replays) console.log(`\nWatch your game fail the test: ${replays}`);
  console.log(`\n${typeErrorsText(errors)}`);
}
