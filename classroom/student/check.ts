import { dirname } from 'node:path';
import { Grader } from '../grader/grading/grader.ts';
import { Graders } from '../grader/node/graders.ts';
import type { Grade } from '../grader/grading/results.ts';
import { readSubmission } from '../grader/node/read-submission.ts';
import { watchSaves } from '../project/saves.ts';
import { typeErrors } from '../project/type-errors.ts';
import { UserError, messageOf } from '../project/user-error.ts';
import { choiceNote, currentLab } from './current-lab.ts';
import { ownResults } from './own-results.ts';
import { nextLine, progressText, typeErrorsText } from './progress.ts';
import { writeReplays } from './replays.ts';

interface CheckOptions {
  readonly seed: number;
  readonly line?: string;
  readonly watch?: boolean;
  readonly json?: boolean;
}

/** `arcade check` */
export async function check(name: string | undefined, options: CheckOptions): Promise<void> {
  if (options.watch) return watch(name, options);
  const grader = await Grader.for(currentLab(name));
  const grade = await gradeOwnWork(grader, options);
  if (grade.status !== 'graded' || nextLine(grade)) process.exitCode = 1;
  if (options.json) {
    return console.log(JSON.stringify(ownResults(grader.lab, options.seed, grade), undefined, 2));
  }
  console.log(progressText(grader.lab, grade));
  await printDetails(grader, grade, () => false);
  for (const note of choiceNote(name, grader.lab, 'check')) console.log(note);
}

/** The lab's folder is read and graded just as the instructor's command would. */
async function gradeOwnWork(grader: Grader, { seed, line }: CheckOptions): Promise<Grade> {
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
async function printDetails(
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

/** `arcade check --watch`. It stays quick by keeping the rubric and the sandbox loaded. */
async function watch(name: string | undefined, options: CheckOptions): Promise<void> {
  const graders = new Graders();
  let hasChanges = false;
  let running: Promise<void> | undefined;

  async function checkOnce(): Promise<void> {
    hasChanges = false;
    const grader = await graders.for(currentLab(name));
    const grade = await gradeOwnWork(grader, options);
    console.clear();
    console.log(progressText(grader.lab, grade));
    await printDetails(grader, grade, () => hasChanges);
    if (!hasChanges) {
      console.log('\nWatching. Save a file to check again, or press Ctrl+C to stop.');
    }
  }

  /** A file that is saved during a check brings on one more. */
  async function catchUp(): Promise<void> {
    while (hasChanges) await checkOnce().catch((error: unknown) => console.error(messageOf(error)));
    running = undefined;
  }

  const watcher = await watchSaves(dirname(currentLab(name).folder), ({ changesRubric }) => {
    if (changesRubric) graders.forget();
    hasChanges = true;
    running ??= catchUp();
  });

  // Wrong usage shows in the first check, and ends the command.
  running = checkOnce().then(catchUp);
  await running.catch(async (error: unknown) => {
    await watcher.unsubscribe();
    throw error;
  });
}
