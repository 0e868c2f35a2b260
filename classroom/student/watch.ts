import { dirname } from 'node:path';
import { Graders } from '../grader/node/graders.ts';
import { watchSaves } from '../project/saves.ts';
import { messageOf } from '../project/user-error.ts';
import { expectLine, gradeOwnWork, printDetails, type CheckOptions } from './check.ts';
import { currentLab } from './current-lab.ts';
import { checkingText, progressText, verdictText } from './progress.ts';
import { Verdicts } from './verdicts.ts';

/** `arcade check --watch`. It stays quick by keeping the rubric and the sandbox loaded. */
export async function watch(name: string | undefined, options: CheckOptions): Promise<void> {
  const graders = new Graders();
  const verdictsByLab = new Map<string, Verdicts>();
  /** A save ends the check that is under way, and brings on another. */
  let stopper = new AbortController();
  let running: Promise<void> | undefined;

  async function checkOnce(): Promise<void> {
    const { signal } = (stopper = new AbortController());
    const lab = currentLab(name);
    const verdicts = verdictsByLab.get(lab.id) ?? new Verdicts();
    verdictsByLab.set(lab.id, verdicts);
    const grader = await graders.for(lab);
    expectLine(grader, options.line);
    console.clear();
    console.log(checkingText(lab));
    let hasFailed = false;
    const grade = await gradeOwnWork(grader, options, {
      signal,
      first: verdicts.inHand,
      onLine(line) {
        if (signal.aborted) return;
        verdicts.note(line);
        process.stdout.write(verdictText(line, { isExplained: !hasFailed && !lab.lesson }));
        hasFailed ||= line.failures.length > 0;
      },
    });
    if (signal.aborted) return;
    console.log();
    console.clear();
    console.log(progressText(lab, grade, options.hints));
    await printDetails(grader, grade, signal);
    if (!signal.aborted) {
      console.log('\nWatching. Save a file to check again, or press Ctrl+C to stop.');
    }
  }

  async function catchUp(): Promise<void> {
    while (stopper.signal.aborted) {
      await checkOnce().catch((error: unknown) => console.error(messageOf(error)));
    }
    running = undefined;
  }

  const watcher = await watchSaves(dirname(currentLab(name).folder), ({ changesRubric }) => {
    if (changesRubric) graders.forget();
    stopper.abort();
    running ??= catchUp();
  });

  // Wrong usage shows in the first check, and ends the command.
  running = checkOnce().then(catchUp);
  await running.catch(async (error: unknown) => {
    await watcher.unsubscribe();
    throw error;
  });
}
