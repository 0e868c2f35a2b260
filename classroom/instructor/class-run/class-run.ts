import { looksAtReceipt } from '../../grader/grading/packed-score.ts';
import type { ShownLine } from '../../grader/grading/results.ts';
import type { Submission } from '../../grader/submissions/find-submission.ts';
import { textOf } from '../../project/text.ts';
import { messageOf, UserError } from '../../project/user-error.ts';
import { updateFolder } from '../../project/write-files.ts';
import { exhibitsOf, sourcesOf, type Work } from '../reports/exhibits.ts';
import { sourcesIn, studentPages } from '../reports/student-files.ts';
import type { Outcome } from '../results/outcome.ts';
import type { Hashes } from '../similarity/fingerprints.ts';
import type { ClassDecisions, Graded } from './class-decisions.ts';
import type { GradeRecord, StudentRecord } from './class-record.ts';
import { collectGarbageIfMuch } from './garbage.ts';
import type { LabRun } from './lab-run.ts';
import type { OutFolder } from './out-folder.ts';
import type { Member } from './roster.ts';

export interface ClassRun {
  readonly students: readonly Member[];
  /** The lab that was asked for comes last. */
  readonly labs: readonly LabRun[];
  readonly decisions: ClassDecisions;
  readonly out?: OutFolder;
  /** How many students may be in hand at a time. Nobody else's files are in memory. */
  readonly lanes: number;
  onProgress(done: number): void;
}

/** With the hashes of their code, if all of it was read as it was graded. */
type Result = Graded & { readonly hashes?: Hashes };

/** Grades everyone, and writes each student's own files as soon as they are graded. */
export async function gradeClass(run: ClassRun): Promise<Result[]> {
  const graded: Result[] = [];
  const queue = [...run.students.entries()].toReversed();
  let done = 0;

  async function lane(): Promise<void> {
    for (let next = queue.pop(); next; next = queue.pop()) {
      const [place, student] = next;
      graded[place] = await gradeStudent(run, student);
      run.onProgress(++done);
      collectGarbageIfMuch();
    }
  }
  // If the disk fails, the grades that are under way are finished and no others are begun.
  const lanes = Array.from({ length: run.lanes }, () => lane().finally(() => (queue.length = 0)));
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
  return graded;
}

async function gradeStudent(run: ClassRun, student: Member): Promise<Result> {
  const { read, holds, age, attempts: _, clone: __, ...person } = student;
  const { timing } = person;
  const grades: Record<string, NonNullable<StudentRecord['grades']>[string]> = {};
  const works: Work[] = [];
  let hashes: Hashes | undefined = read && {};
  let base: Submission | undefined;
  for (const labRun of run.labs) {
    const { lab } = labRun;
    let found: Submission | undefined;
    let record: GradeRecord & { isFromOtherTool?: boolean };
    try {
      found = await read?.(lab);
      const isLeftOut = base !== undefined && found?.isAbsent === true;
      record = found
        ? await labRun.grade({ ...person, age }, onTopOf(base, found), isLeftOut)
        : labRun.kept(person.id);
    } catch (error) {
      if (!read || error instanceof UserError) throw error;
      record = labRun.failed(person.id, error);
    }
    const { game, code, baseFailures = [], ...grade } = record.assessment;
    const passedBefore = works.at(-1)?.lines.filter(({ earned, points }) => earned === points);
    const broken = baseFailures.filter(({ id }) => passedBefore?.some((line) => line.id === id));
    const isFirst = works.length === 0;
    const earnsNothing = grade.status === 'graded' && grade.score === 0;
    const looks = [
      ...((isFirst && timing?.looks) || []),
      ...looksAtReceipt(record.receipt, grade),
      ...(record.isFromOtherTool && grade.status === 'graded'
        ? ['It is not in this download, so its grade is from an earlier version of the tool.']
        : []),
      ...(broken.length > 0
        ? [`It fails lines that the basic build passes: ${broken.map(({ id }) => id).join(', ')}.`]
        : []),
    ];
    grades[lab.id] = {
      ...grade,
      lines: withoutReplays(grade.lines),
      work: record.submission,
      holds: [
        ...holds,
        ...(timing?.holds ?? []),
        ...(isFirst && earnsNothing && timing?.holdOnZero ? [timing.holdOnZero] : []),
        ...record.holds,
        ...(grade.status === 'graded' ? await labRun.holds() : []),
      ],
      looks,
      isLeftOut: record.isLeftOut,
    };
    const isCompared =
      record.assessment.baseFailures && grades[lab.buildsOn ?? '']?.status === 'graded';
    const files = found?.files ?? new Map();
    const work = { lab, files, lines: grade.lines, game, diagrams: code?.diagrams };
    works.push({ ...work, broken: isCompared ? broken : undefined });
    // As in sources/, the basic zip's copy of a file wins.
    if (files.size > 0) hashes = hashes && code && { ...code.hashes, ...hashes };
    base = found;
  }
  const graded = run.decisions.apply({ ...person, grades });
  if (!run.out) return graded;
  try {
    await writeStudentFiles(run.out, graded.outcome, read && works);
    return { ...graded, hashes };
  } catch (error) {
    // If it is the disk that fails, these pages can't be written either, and that ends the run.
    const reason = `Its pages could not be made, so they show the score alone. ${messageOf(error)}`;
    const hold = { kind: 'pages', reason, remedy: 'Look at what was handed in' };
    for (const [lab, grade] of Object.entries(grades)) {
      grades[lab] = { ...grade, holds: [...grade.holds, hold] };
    }
    const held = run.decisions.apply({ ...person, grades });
    run.out.write(await studentPages(held.outcome));
    return held;
  }
}

/** With no work in hand, the pages keep what they show of it, and take only the new grade. */
async function writeStudentFiles(
  out: OutFolder,
  outcome: Outcome,
  works?: readonly Work[],
): Promise<void> {
  if (!works) return out.write(await studentPages(outcome, out.storedReview(outcome)?.parts));
  const earlier = sourcesIn(out.storedReview(outcome));
  updateFolder(out.path(`sources/${outcome.file}`), sourcesOf(works), {
    earlier: [...earlier.keys()],
    isOurs: (path, bytes) => earlier.get(path) === textOf(bytes),
    draftFolder: out.drafts,
    tell: console.error,
  });
  out.write(await studentPages(outcome, works.map(exhibitsOf)));
}

/** Extra work may be left out, but it doesn't count by itself. */
function onTopOf(base: Submission | undefined, work: Submission): Submission {
  if (!base || work.cause !== undefined) return work;
  const isAlone = base.cause !== undefined || base.isStandIn || base.place === work.place;
  const reason = 'It is an extra build, and no basic one was handed in beside it.';
  const hold = { kind: 'alone', reason, remedy: 'Put the basic zip in the download' };
  return isAlone ? { ...work, holds: [...work.holds, hold] } : work;
}

function withoutReplays(lines: readonly ShownLine[]): ShownLine[] {
  return lines.map((line) => ({
    ...line,
    failures: line.failures.map((failure) => ({
      ...failure,
      replay: undefined,
      pictures: undefined,
    })),
  }));
}
