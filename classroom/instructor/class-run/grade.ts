import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { printable } from '../../grader/grading/terminal.ts';
import { findLab, lineage, type Lab } from '../../project/lab.ts';
import { typedPath } from '../../project/paths.ts';
import { UserError } from '../../project/user-error.ts';
import { openDownload, type Download, type DownloadOptions } from '../course/download.ts';
import { isSomeones } from '../course/folder-names.ts';
import { NO_OVERRIDES } from '../course/overrides.ts';
import { SYSTEMS } from '../course/systems.ts';
import { frameFile, OVERRIDES, RESULTS } from '../reports/class-files.ts';
import { SIMILAR_PAGE } from '../reports/similar-page.ts';
import { labelOf, listed } from '../results/outcome.ts';
import { classResults, type Results } from '../results/results-json.ts';
import { LocalAssessor } from './assessor.ts';
import { ClassDecisions } from './class-decisions.ts';
import type { RunRecord, StudentRecord } from './class-record.ts';
import { gradeClass } from './class-run.ts';
import { earlierClasses, findCopying } from './copying.ts';
import { atDeadlines } from './deadlines.ts';
import { exportClass } from './exports.ts';
import { readGiven, type Given, type KeptOptions } from './given.ts';
import { LabRun } from './lab-run.ts';
import { OutFolder } from './out-folder.ts';
import { followRenames, moveFiles } from './renames.ts';
import { rosterOf } from './roster.ts';
import { changesText, classText, partText, progressOf } from './terminal.ts';
import { WorkerPool } from './worker-pool.ts';

export interface GradeSettings extends KeptOptions {
  readonly out?: string;
  readonly json?: boolean;
  readonly replace?: boolean;
  /** The ids of students of earlier runs who are not of this class. */
  readonly forget?: readonly string[];
  readonly jobs?: number;
}

/** `arcade grade` */
export async function grade(name: string, path: string, settings: GradeSettings): Promise<void> {
  const lab = findLab(name);
  const idle = (['gradebook', 'forget'] as const).find((option) => settings[option]);
  if (idle && settings.out === undefined) throw new UserError(`--${idle} needs --out.`);
  const out =
    settings.out === undefined ? undefined : new OutFolder(typedPath(settings.out), lab.id);
  const given = readGiven(settings, out);
  const download = await openDownload(typedPath(path), downloadOptions(path, given, out));
  const inputs = { lab, download, downloadName: basename(typedPath(path)), out, given };
  await gradeDownload(inputs, settings).finally(() => download.close());
}

interface Inputs {
  readonly lab: Lab;
  readonly download: Download;
  readonly downloadName: string;
  readonly out?: OutFolder;
  readonly given: Given;
}

async function gradeDownload(inputs: Inputs, settings: GradeSettings): Promise<void> {
  const { json, forget = [], jobs = availableParallelism() } = settings;
  const { lab, download, downloadName, out, given } = inputs;
  const { gradebook, roster, seed, options } = given;
  const { isSingle, ignored, prefix = given.prefix } = download;
  const assessor = isSingle ? new LocalAssessor() : new WorkerPool(jobs);
  const runOf = (each: Lab): Promise<LabRun> =>
    LabRun.of(each, { seed, assessor, out, checksReference: !!out || !isSingle });
  const own = await runOf(lab);
  const bases = isSingle ? [] : lineage(lab).slice(1).toReversed();
  const labs = [...(await Promise.all(bases.map(runOf))), own];

  // Whatever can be wrong with the instructor's own files is found before anything is written.
  const system = systemOf(inputs);
  const columns = gradebook && [...gradebook.columnsOf(labs)];
  const earlierSolutions = earlierClasses(options.earlier ?? [], out);
  const { needsRoster = false } = SYSTEMS.find(({ name }) => name === system) ?? {};
  if (roster && roster.isByNumber !== needsRoster) {
    throw new UserError(
      needsRoster
        ? `For ${system}, a roster needs the columns "download number" and "username".`
        : 'The roster has a column "download number", which these submissions don\'t go by. Take it out.',
    );
  }
  const known = { gradebook, roster, prefix, needsRoster };
  const staying = without(forget, out?.earlier.students);
  const renames = await followRenames(staying, download, { lab, known, downloadName });
  const members = rosterOf(download, renames.students, known);
  const { students, notes: aboutTerm } = atDeadlines(members, options, known);
  const decisions = new ClassDecisions(out, students, labs);
  const frame = out ? [await frameFile(labs.map((each) => each.lab))] : [];
  const earlier = out?.json<Results>(RESULTS);

  out?.begin();
  if (out) moveFiles(out, renames);
  if (out && !out.has(OVERRIDES)) out.write(new Map([[OVERRIDES, NO_OVERRIDES]]));
  const onProgress = isSingle ? () => {} : progressOf(students.length);
  // With one student more than threads in hand, a thread never waits for a zip to be read.
  const run = { students, labs, decisions, out, lanes: jobs + 1, onProgress };
  const graded = await gradeClass(run).finally(() => assessor.close());

  const outcomes = graded.map(({ outcome }) => outcome);
  const { similar, ...copying } = await findCopying({
    labs: labs.map((each) => each.lab),
    students: students.map((student, at) => ({ ...student, hashes: graded[at]?.hashes })),
    out,
    earlier: earlierSolutions,
  });
  const kept = students.filter(({ read }) => !read).map(labelOf);
  const strays = students.filter(({ otherIds, id }) => otherIds && !isSomeones(id, known));
  const aboutDownload = [
    ...aboutTerm,
    ...(gradebook && !options.fillBasic ? bases : []).map(
      ({ submission }) =>
        `The grades of ${submission} are not filled in. If that lab has no folder of its own, add --fill-basic.`,
    ),
    ...listed('Not on the roster', roster ? strays.map(labelOf) : []),
    ...renames.moves.map(([old, { id }]) => `${old.id} is now ${id}, and keeps every decision.`),
    ...listed("Passed over, as nobody's submission", ignored),
    ...listed(
      'Not in this download, so kept from earlier ones',
      kept.length > 10 ? [`${kept.length} students`] : kept,
    ),
    ...copying.notes,
  ];
  const told: RunRecord = {
    similar,
    labs: labs.map(({ lab: each, lines }) => ({ lab: { ...each, folder: undefined }, lines })),
    seed,
    notes: aboutDownload,
    gradebook: columns && { columns },
    options: { ...options, prefix },
  };
  const besides = new Map<string, string | Uint8Array | undefined>([
    ...given.copies,
    ...frame,
    [SIMILAR_PAGE, copying.page],
  ]);
  const record = out && { ...out.earlier, system, isSingle, run: told };
  const { results, notes } =
    out && record
      ? await exportClass({ out, record, graded, decisions, gradebook, besides })
      : { results: classResults(labs, seed, outcomes, similar), notes: aboutDownload };

  const regraded = new Set(labs.flatMap((each) => [...each.regraded])).size;
  const remarks = [
    ...(earlier
      ? [`Graded again: ${regraded} of ${outcomes.length}. ${changesText(earlier, outcomes)}`]
      : []),
    ...given.notes,
    ...notes,
    ...(out ? [`Open ${out.path('index.html')}`, `To mark it: arcade mark ${settings.out}`] : []),
  ];
  const [only] = outcomes.length === 1 ? outcomes : [];
  const scores = only ? only.parts.map(partText).join('\n\n') : classText(outcomes);
  console.log(json ? JSON.stringify(results, undefined, 2) : printable(scores));
  if (remarks.length > 0) console[json ? 'error' : 'log'](printable(`\n${remarks.join('\n')}`));
}

/** One student's work joins the class that a folder holds, and is named as a download would name it. */
function downloadOptions(path: string, given: Given, out?: OutFolder): DownloadOptions {
  const { gradebook, roster, prefix } = given;
  const { students = [], system = gradebook?.system.name, isSingle = true } = out?.earlier ?? {};
  const names = new Map([
    ...students.filter(({ doubt }) => !doubt).map(({ id, name }) => [id, name] as const),
    ...(gradebook?.names ?? []),
  ]);
  const top = basename(typedPath(path));
  const hasIds = students.some(({ id, name, otherIds }) => id !== name && !otherIds);
  const systems = SYSTEMS.filter(({ name }) => (system === undefined ? hasIds : name === system));
  const isSame = isSingle && students.some(({ id }) => top === id || top.startsWith(`${id}.`));
  const isAlone =
    isSame || (students.length === 0 && !systems.some(({ uploadOf }) => uploadOf(top)));
  const joins = isAlone ? undefined : systems;
  return { out: out?.folder, names, gradebook, roster, prefix, joins };
}

/** Two systems' ids mean different people. */
function systemOf({ download, out, given: { gradebook } }: Inputs): string | undefined {
  const [earlier, now] = [out?.earlier.system, download.system?.name];
  if (earlier && now && earlier !== now) {
    throw new UserError(
      `${out?.folder} holds a class from ${earlier}, and this download is from ${now}. Choose another folder for --out.`,
    );
  }
  const system = now ?? earlier;
  if (!system || !gradebook || gradebook.system.name === system) return system;
  throw new UserError(
    `The gradebook is from ${gradebook.system.name}, but the submissions are not.`,
  );
}

function without(ids: readonly string[], students: readonly StudentRecord[] = []): StudentRecord[] {
  const unknown = ids.find((id) => !students.some((student) => student.id === id));
  if (unknown === undefined) return students.filter(({ id }) => !ids.includes(id));
  throw new UserError(`No student has the id "${unknown}". The ids are in grades.csv.`);
}
