import { Grader } from '../grader/grading/grader.ts';
import type { Grade } from '../grader/grading/results.ts';
import type { RunOptions } from '../grader/grading/run-rubric.ts';
import { readSubmission } from '../grader/node/read-submission.ts';
import { typeErrors } from '../project/type-errors.ts';
import { UserError } from '../project/user-error.ts';
import { noteGrade } from './course.ts';
import { choiceNote, currentLab } from './current-lab.ts';
import { ownResults } from './own-results.ts';
import { nextLine, progressText, typeErrorsText } from './progress.ts';
import { writeReplays } from './replays.ts';

export interface CheckOptions {
  readonly seed: number;
  readonly line?: string;
  readonly hints?: number;
  readonly json?: boolean;
}

/** `arcade check` */
export async function check(name: string | undefined, options: CheckOptions): Promise<void> {
  const grader = await Grader.for(currentLab(name));
  const grade = await gradeOwnWork(grader, options);
  if (grade.status !== 'graded' || nextLine(grade)) process.exitCode = 1;
  if (options.json) {
    return console.log(JSON.stringify(ownResults(grader.lab, options.seed, grade), undefined, 2));
  }
  console.log(progressText(grader.lab, grade, options.hints));
  await printDetails(grader, grade);
  for (const note of choiceNote(name, grader.lab, 'check')) console.log(note);
}

/** The lab's folder is read and graded just as the instructor's command would. */
export async function gradeOwnWork(
  grader: Grader,
  { seed, line }: CheckOptions,
  run?: RunOptions,
): Promise<Grade> {
  const { lab } = grader;
  expectLine(grader, line);
  const submission = await readSubmission(lab, lab.folder);
  const grade = await grader.gradeSubmission(submission, {
    ...run,
    seed,
    only: line === undefined ? undefined : [line],
  });
  if (line === undefined) noteGrade(lab, grade);
  return grade;
}

export function expectLine({ lab, rubric }: Grader, line: string | undefined): void {
  const ids = rubric.lines.map(({ id }) => id);
  if (line !== undefined && !ids.includes(line)) {
    throw new UserError(`${lab.id} has no line "${line}". Its lines are: ${ids.join(', ')}.`);
  }
}

/** Replays and type errors take longer than the score, so they follow it. */
export async function printDetails(
  grader: Grader,
  grade: Grade,
  signal?: AbortSignal,
): Promise<void> {
  const [errors, offer] = await Promise.all([
    typeErrors(grader.lab),
    writeReplays(grader, grade, signal),
  ]);
  if (signal?.aborted) return;
  if (offer) console.log(`\n${offer}`);
  console.log(`\n${typeErrorsText(errors)}`);
}
