import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { Grader } from '../grader/grading/grader.ts';
import {
  shownFailure,
  type Grade,
  type ShownFailure,
  type ShownLine,
} from '../grader/grading/results.ts';
import { offlinePage } from '../grader/node/offline-page.ts';
import { cachePath } from '../project/paths.ts';
import { writeFile } from '../project/write-files.ts';

/** The line that the student is working on plays smoothly. The others need only be followed. */
const FRAMES = { nextLine: 90, laterLines: 20 };

export interface ReplaysData {
  readonly title: string;
  readonly lines: readonly ShownLine[];
  /** Why no test was run, if none was. */
  readonly cause?: string;
  /** The one line that was checked, if not all were. */
  readonly only?: string;
}

/** Writes the page of a grade's failed tests and their replays, and gives the words that offer it. */
export async function writeReplays(
  grader: Grader,
  grade: Grade,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const lines: ShownLine[] = [];
  for (const line of grade.lines) {
    const shown: ShownFailure[] = [];
    for (const failure of line.failures) {
      await setImmediate();
      if (signal?.aborted) return undefined;
      const frames = lines.length === 0 ? FRAMES.nextLine : FRAMES.laterLines;
      shown.push(shownFailure(failure, await grader.replay(failure, frames)));
    }
    if (shown.length > 0) lines.push({ ...line, failures: shown });
  }

  const only = grade.lines.length < grader.rubric.lines.length ? grade.lines[0]?.id : undefined;
  const data: ReplaysData = {
    title: `${grader.lab.title}: failed tests`,
    lines,
    cause: grade.cause,
    only,
  };
  const file = cachePath('replays', `${grader.lab.id}.html`);
  const script = 'classroom/student/replays-page.ts';
  writeFile(file, await offlinePage({ title: data.title, script, data }));
  const first = lines[0]?.failures[0];
  // A test that plays no game has no replay.
  const offer = first?.replay?.moments.length
    ? 'Watch your game fail the test'
    : 'See every failed test';
  return first && `${offer}: ${pathToFileURL(file).href}`;
}
