// Feedback goes back in one upload: a zip in which each report lies under its student's own file name.
import { zipSync, type Zippable } from 'fflate';
import { labelOf, listed, type Outcome } from '../results/outcome.ts';
import type { CourseSystem, Report } from './course-system.ts';

/** With a fixed time in it, a zip changes only when its reports do. */
export const ZIP_OPTIONS = { mtime: new Date(2000, 0, 1), level: 3 } as const;

export function isReady({ parts }: Outcome): boolean {
  return parts.every(
    ({ holds, score, isAbsent }) => isAbsent || (holds.length === 0 && score !== null),
  );
}

/**
 * There is no zip if nobody can be sent a report. `lacking` are those whose score the gradebook
 * won't have. A report would tell them that it does.
 */
export function feedbackZip(
  system: CourseSystem,
  outcomes: readonly Outcome[],
  reportOf: (outcome: Outcome) => Report | undefined,
  lacking: ReadonlySet<Outcome> = new Set(),
): { zip?: Uint8Array; notes: string[] } {
  const files: Zippable = {};
  const unreached: string[] = [];
  const ready = outcomes.filter(isReady);
  const keptBack = ready.filter((outcome) => lacking.has(outcome)).map(labelOf);
  for (const outcome of ready.filter((each) => !lacking.has(each))) {
    const report = reportOf(outcome);
    const [name, bytes] = (report && system.feedbackFile(outcome, report)) ?? [];
    if (name && bytes) files[name] = [bytes, name.endsWith('.zip') ? { level: 0 } : {}];
    else unreached.push(labelOf(outcome));
  }
  const [count, held] = [Object.keys(files).length, outcomes.length - ready.length];
  const notes = [
    `Reports in feedback.zip: ${count}.${held > 0 ? ` Left out, as held or not marked yet: ${held}.` : ''}`,
    ...listed("Reports kept back, since the gradebook won't have their score", keptBack).map(
      (note) => `${note} Once it has, download the gradebook anew, and grade again with it.`,
    ),
    ...listed(`With no file in ${system.name} to answer, so send their reports by hand`, unreached),
  ];
  return { zip: count > 0 ? zipSync(files, ZIP_OPTIONS) : undefined, notes };
}

/** What to upload where, in order. `gradebooks` are the names of the files to import. */
export function uploadSteps(
  system: CourseSystem,
  gradebooks: readonly string[],
  hasFeedback: boolean,
): string[] {
  const steps = [
    ...gradebooks.map((name) => `${name}: ${system.whereGradesGo}`),
    ...(hasFeedback ? [`feedback.zip: ${system.whereFeedbackGoes}`] : []),
  ];
  return steps.map((step, index) => `Upload ${index + 1} of ${steps.length}, ${step}`);
}
