// What leaves a class's folder. `arcade grade` and the desk's Export both end here.
import { existsSync, readFileSync } from 'node:fs';
import { dataIn } from '../../grader/node/offline-page.ts';
import {
  expectWritable,
  fingerprintOf,
  planUpdate,
  type Changes,
} from '../../project/write-files.ts';
import type { Report } from '../course/course-system.ts';
import { feedbackZip, uploadSteps } from '../course/feedback.ts';
import type { Gradebook } from '../course/gradebook.ts';
import { SYSTEMS } from '../course/systems.ts';
import { CLASS_FILES, classFiles, FEEDBACK, gradebookName } from '../reports/class-files.ts';
import type { ReportData } from '../reports/report-data.ts';
import { RETEACH_PAGE, reteachPage } from '../reports/reteach.ts';
import { pagePaths } from '../reports/student-files.ts';
import { reportText } from '../reports/student-report.ts';
import type { Outcome } from '../results/outcome.ts';
import { classResults, type Results } from '../results/results-json.ts';
import { similarCount } from '../results/similar-groups.ts';
import type { ClassDecisions, Graded } from './class-decisions.ts';
import {
  CLASS_RECORD,
  EXPORTING,
  UNFINISHED,
  type ClassRecord,
  type GradedRecord,
} from './class-record.ts';
import { gitFeedback } from './git-feedback.ts';
import { cacheProblem } from './marks-files.ts';
import type { OutFolder } from './out-folder.ts';

export interface ClassExport {
  readonly out: OutFolder;
  /** Its students and what it has written are brought up to date. */
  readonly record: GradedRecord;
  /** Their reports are on the disk already, with these outcomes in them. */
  readonly graded: readonly Graded[];
  readonly decisions: ClassDecisions;
  readonly gradebook?: Gradebook;
  /** More files for the folder, which are written with the rest or not at all. */
  readonly besides?: Changes;
  /** Called at the last moment. It throws if nothing should be written after all. */
  check?(this: void): void;
}

/** Takes the last export's uploads away, so that none can pass for this one's if it is killed. */
export function beginExport(out: OutFolder, { run, feedback }: GradedRecord): void {
  for (const name of CLASS_FILES) expectWritable(out.path(name));
  const zip = out.path(FEEDBACK);
  const uploads = [
    ...run.labs.map(({ lab }) => gradebookName(lab.id, run.labs)),
    ...(existsSync(zip) && fingerprintOf(readFileSync(zip)) === feedback ? [FEEDBACK] : []),
  ];
  out.write(new Map([[EXPORTING, ''], ...uploads.map((name) => [name, undefined] as const)]));
}

/** Writes the gradebook and the other files about the whole class. It needs only the folder. */
export async function exportClass(
  job: ClassExport,
): Promise<{ results: Results; notes: string[] }> {
  const { out, record, graded, decisions, gradebook, besides = [] } = job;
  const { labs, seed, similar } = record.run;
  const outcomes = graded.map(({ outcome }) => outcome);
  const filled = gradebook?.fill(labs, outcomes, record.written);
  const results = classResults(labs, seed, outcomes, similar);
  const system = SYSTEMS.find(({ name }) => name === record.system);
  const feedback =
    system && feedbackZip(system, outcomes, (outcome) => reportIn(out, outcome), filled?.lacking);
  const zips = new Map(feedback?.zip ? [[FEEDBACK, feedback.zip]] : []);
  // An instructor may have made a feedback.zip of their own.
  const zipUpdate = planUpdate(out.folder, zips, {
    earlier: record.feedback === undefined ? [] : [FEEDBACK],
    isOurs: (_, bytes) => fingerprintOf(bytes) === record.feedback,
  });
  const forClones = gitFeedback(out, graded, filled?.lacking);
  const reteach = await reteachPage(outcomes, (outcome) => out.storedReview(outcome));
  const gradebooks = [...(filled?.files.keys() ?? [])].map((lab) => gradebookName(lab, labs));
  const goesTo = system ?? gradebook?.system;
  const notes = [
    ...[cacheProblem(out.folder) ?? []].flat(),
    ...record.run.notes,
    ...decisions.notes(outcomes, record.marks),
    ...(similar.length > 0
      ? [`Similar code, for a person to look at: ${similarCount(similar)}.`]
      : []),
    ...(filled?.notes ?? []),
    ...(feedback?.notes ?? []),
    ...zipUpdate.notes,
    ...forClones.notes,
    ...(goesTo ? uploadSteps(goesTo, gradebooks, zips.size > 0) : []),
  ];
  const next: ClassRecord = {
    ...record,
    students: graded.map((each) => each.record),
    written: filled?.written ?? record.written,
    decisions: decisions.fingerprint,
    marks: decisions.counts,
    feedback: feedback?.zip && fingerprintOf(feedback.zip),
  };
  const files = await classFiles({
    labs,
    outcomes,
    results,
    notes,
    gradebooks: filled?.files,
    hasFeedback: zips.size > 0,
    reteach: reteach.summary,
  });
  job.check?.();
  out.write(
    new Map([
      ...besides,
      ...zipUpdate.changes,
      ...forClones.files,
      [RETEACH_PAGE, reteach.page],
      [CLASS_RECORD, JSON.stringify(next)],
      ...files,
      [UNFINISHED, undefined],
      [EXPORTING, undefined],
    ]),
  );
  return { results, notes };
}

function reportIn(out: OutFolder, outcome: Outcome): Report | undefined {
  const html = out.text(pagePaths(outcome).report);
  const text = (): string => {
    const data = dataIn<ReportData>(html ?? '');
    return data ? reportText(data) : '';
  };
  return html === undefined ? undefined : { html, text };
}
