import { dirname, relative, sep } from 'node:path';
import { subscribe } from '@parcel/watcher';
import { Graders } from '../grader/grading/grader.ts';
import { messageOf } from '../project/user-error.ts';
import { gradeOwnWork, printDetails, type CheckOptions } from './check.ts';
import { currentLab } from './current-lab.ts';
import { progressText } from './progress.ts';

/** `arcade check --watch`. It stays quick by keeping the rubric and the sandbox loaded. */
export async function watch(name: string | undefined, options: CheckOptions): Promise<void> {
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

  const labs = dirname(currentLab(name).folder);
  const watcher = await subscribe(labs, (error, events) => {
    if (error) return console.error(error.message);
    const parts = events.map(({ path }) => relative(labs, path).split(sep)[1] ?? '');
    if (parts.some((part) => /^(rubric|contract\.ts|lab\.json)$/.test(part))) graders.forget();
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
