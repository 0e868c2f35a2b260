import { availableParallelism } from 'node:os';
import { Gradebook } from '../course/gradebook.ts';
import { NO_OVERRIDES, readOverrides } from '../course/overrides.ts';
import { printable } from '../../grader/grading/terminal.ts';
import { findLab, lineage, type Lab } from '../../project/lab.ts';
import { typedPath } from '../../project/paths.ts';
import { UserError } from '../../project/user-error.ts';
import { GRADEBOOK, writeClassFiles } from '../reports/class-files.ts';
import { resultsOf, type Results } from '../reports/results-json.ts';
import { openDownload, type Download } from '../course/download.ts';
import { LocalAssessor } from './assessor.ts';
import { gradeClass } from './class-run.ts';
import { LabRun } from './lab-run.ts';
import { OutFolder, OVERRIDES, RESULTS } from './out-folder.ts';
import { progressOf } from './progress.ts';
import { changesText, classText, partText } from './summary.ts';
import { WorkerPool } from './worker-pool.ts';

export interface GradeSettings {
  readonly seed: number;
  readonly out?: string;
  readonly json?: boolean;
  readonly gradebook?: string;
  readonly column?: string;
  readonly jobs?: number;
}

/** `arcade grade` */
export async function grade(name: string, path: string, settings: GradeSettings): Promise<void> {
  const lab = findLab(name);
  if (settings.gradebook !== undefined && settings.out === undefined) {
    throw new UserError('--gradebook needs --out, which is where its copy goes.');
  }
  if (settings.column !== undefined && settings.gradebook === undefined) {
    throw new UserError('--column needs --gradebook.');
  }
  const out = settings.out === undefined ? undefined : new OutFolder(typedPath(settings.out), lab);
  const download = await openDownload(typedPath(path), out?.folder);
  try {
    await gradeDownload(lab, download, out, settings);
  } finally {
    download.close();
  }
}

async function gradeDownload(
  lab: Lab,
  download: Download,
  out: OutFolder | undefined,
  { seed, json, gradebook: exported, column, jobs = availableParallelism() }: GradeSettings,
): Promise<void> {
  const isSingle = download.system === 'single';
  const assessor = isSingle ? new LocalAssessor() : new WorkerPool(jobs);
  const runOf = (each: Lab): Promise<LabRun> => LabRun.of(each, { seed, assessor, out });
  const own = await runOf(lab);
  const bases = isSingle ? [] : lineage(lab).slice(1).toReversed();
  const labs = [...(await Promise.all(bases.map(runOf))), own];

  // Whatever can be wrong with the instructor's own files is found before anything is written.
  const earlier = out?.json<Results>(RESULTS);
  if (out) refuseStrangers(out, earlier, download);
  if (exported !== undefined && typedPath(exported) === out?.path(GRADEBOOK)) {
    throw new UserError(`${exported} is the copy that each run writes. Give your own export.`);
  }
  const gradebook =
    exported === undefined
      ? undefined
      : Gradebook.read(typedPath(exported), download, labs, column);
  const students = download.students.map((student) => ({
    ...student,
    isLate: student.isLate || gradebook?.isLate(student) === true,
  }));
  const overrides = out?.has(OVERRIDES) ? readOverrides(out.path(OVERRIDES), students, labs) : [];

  out?.begin();
  if (out && !out.has(OVERRIDES)) out.write(OVERRIDES, NO_OVERRIDES);
  const onProgress = isSingle ? () => {} : progressOf(students.length);
  // With one student more than threads in hand, a thread never waits for a zip to be read.
  const outcomes = await gradeClass({
    students,
    labs,
    overrides,
    out,
    lanes: jobs + 1,
    onProgress,
  }).finally(() => assessor.close());

  const filled = gradebook?.fill(outcomes);
  const results = resultsOf(own, seed, outcomes);
  const { ignored } = download;
  const notes = [
    ...(ignored.length > 0 ? [`Passed over, as nobody's submission: ${ignored.join('; ')}.`] : []),
    ...(filled?.notes ?? []),
  ];
  if (out) await writeClassFiles(out, { labs, outcomes, results, notes, gradebook: filled?.text });

  const regraded = new Set(labs.flatMap((each) => [...each.regraded])).size;
  const remarks = [
    ...(earlier
      ? [`Graded again: ${regraded} of ${outcomes.length}. ${changesText(earlier, outcomes)}`]
      : []),
    ...notes,
    ...(out ? [`Open ${out.path('index.html')}`] : []),
  ];
  const [only] = outcomes.length === 1 ? outcomes : [];
  const scores = only ? only.parts.map(partText).join('\n\n') : classText(outcomes);
  console.log(json ? JSON.stringify(results, undefined, 2) : printable(scores));
  if (remarks.length > 0) console[json ? 'error' : 'log'](printable(`\n${remarks.join('\n')}`));
}

/** A slip of the path, or a download that broke off, must not replace a class's results. */
function refuseStrangers(
  out: OutFolder,
  earlier: Results | undefined,
  { students }: Download,
): void {
  const known = new Set(earlier?.submissions.map(({ id }) => id));
  if (known.size > 1 && !students.some(({ id }) => known.has(id))) {
    throw new UserError(
      `${out.folder} holds the grades of other students. Check the download, or choose another folder for --out.`,
    );
  }
}
