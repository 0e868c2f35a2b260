// What leaves a class's folder. `arcade grade` and the desk's Export both end here.
import { Gradebook } from '../course/gradebook.ts';
import { classFiles } from '../reports/class-files.ts';
import { classResults, type Results } from '../results/results-json.ts';
import type { ClassDecisions, Graded } from './class-decisions.ts';
import {
  CLASS_RECORD,
  KEPT_GRADEBOOK,
  KEPT_GROUPS,
  UNFINISHED,
  type ClassRecord,
  type RunRecord,
} from './class-record.ts';
import type { OutFolder } from './out-folder.ts';

export interface ClassExport {
  readonly out: OutFolder;
  /** Its students and what it has written are brought up to date. */
  readonly record: ClassRecord & { readonly run: RunRecord };
  /** Their reports are on the disk already, with these outcomes in them. */
  readonly graded: readonly Graded[];
  readonly decisions: ClassDecisions;
  readonly gradebook?: Gradebook;
  /** More files for the folder, which are written with the rest or not at all. */
  readonly besides?: ReadonlyMap<string, string | Uint8Array | undefined>;
  /** Called at the last moment. It throws if nothing should be written after all. */
  check?(this: void): void;
}

export interface Exported {
  readonly results: Results;
  /** What the instructor should know, a sentence each. */
  readonly notes: readonly string[];
}

/** Writes the gradebook and the other files about the whole class. It needs only the folder. */
export async function exportClass(job: ClassExport): Promise<Exported> {
  const { out, record, graded, decisions, gradebook, besides = [] } = job;
  const { labs, seed } = record.run;
  const outcomes = graded.map(({ outcome }) => outcome);
  const filled = gradebook?.fill(labs, outcomes, record.written);
  const results = classResults(labs, seed, outcomes);
  const notes = [
    ...record.run.notes,
    ...decisions.notes(outcomes, record.marks),
    ...(filled?.notes ?? []),
  ];
  const next: ClassRecord = {
    ...record,
    students: graded.map((each) => each.record),
    written: filled?.written ?? record.written,
    decisions: decisions.fingerprint,
    marks: decisions.counts,
  };
  const files = await classFiles({ labs, outcomes, results, notes, gradebooks: filled?.files });
  job.check?.();
  out.write(
    new Map([...besides, [CLASS_RECORD, JSON.stringify(next)], ...files, [UNFINISHED, undefined]]),
  );
  return { results, notes };
}

/** The gradebook that the last run was given, from the folder's own copy. */
export function keptGradebook(out: OutFolder, { gradebook }: RunRecord): Gradebook | undefined {
  if (!gradebook) return undefined;
  const groups = out.text(KEPT_GROUPS) === undefined ? undefined : out.path(KEPT_GROUPS);
  return Gradebook.read(out.path(KEPT_GRADEBOOK), { ...gradebook, groups });
}
