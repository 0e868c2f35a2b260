import { maxOf } from '../../grader/grading/results.ts';
import type { Submission } from '../../grader/submissions/find-submission.ts';
import { textOf } from '../../project/text.ts';
import { updateFolder } from '../../project/write-files.ts';
import {
  amendedPages,
  pagePaths,
  sourcesIn,
  sourcesOf,
  studentPages,
  type Work,
} from '../reports/student-files.ts';
import { decide, RELEASE, type History, type Override } from '../results/decisions.ts';
import type { Outcome, Part } from '../results/outcome.ts';
import type { GradeRecord, StudentRecord } from './class-record.ts';
import type { LabRun } from './lab-run.ts';
import type { OutFolder } from './out-folder.ts';
import type { Member } from './roster.ts';

export interface ClassRun {
  readonly students: readonly Member[];
  /** The lab that was asked for comes last. */
  readonly labs: readonly LabRun[];
  readonly overrides: readonly Override[];
  readonly out?: OutFolder;
  /** How many students may be in hand at a time. Nobody else's files are in memory. */
  readonly lanes: number;
  onProgress(done: number): void;
}

export interface Graded {
  readonly outcome: Outcome;
  readonly record: StudentRecord;
}

/** Grades everyone, and writes each student's own files as soon as they are graded. */
export async function gradeClass(run: ClassRun): Promise<Graded[]> {
  const graded: Graded[] = [];
  const queue = [...run.students.entries()].toReversed();
  let done = 0;

  async function lane(): Promise<void> {
    for (let next = queue.pop(); next; next = queue.pop()) {
      const [place, student] = next;
      graded[place] = await gradeStudent(run, student);
      run.onProgress(++done);
    }
  }
  // If the disk fails, the grades that are under way are finished and no others are begun.
  const lanes = Array.from({ length: run.lanes }, () => lane().finally(() => (queue.length = 0)));
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
  return graded;
}

async function gradeStudent(run: ClassRun, student: Member): Promise<Graded> {
  const { id, name, isLate, file, from, read } = student;
  const labs: Record<string, History> = { ...student.labs };
  const works: Work[] = [];
  let base: Submission | undefined;
  for (const labRun of run.labs) {
    const { lab, lines } = labRun;
    const found = await read?.(lab);
    const isLeftOut = base !== undefined && found?.isAbsent === true;
    const record: GradeRecord & { isFromOtherTool?: boolean } = found
      ? await labRun.grade(id, onTopOf(base, found), isLeftOut)
      : labRun.kept(id);
    const { game, ...grade } = record.assessment;
    const overrides = run.overrides.filter((row) => row.student === id && row.lab === lab.id);
    const isAbsent = record.isLeftOut && overrides.length === 0;
    const { decided, history } = decide(
      {
        ...grade,
        work: record.submission,
        holds: isAbsent ? [] : [...student.holds, ...record.holds],
      },
      overrides,
      labs[lab.id] ?? { rows: {} },
      labRun === run.labs.at(-1) ? RELEASE : `${lab.id}/${RELEASE}`,
    );
    const older =
      record.isFromOtherTool && grade.status === 'graded'
        ? ['It is not in this download, so its grade is from an earlier version of the tool.']
        : [];
    const part = {
      ...decided,
      looks: [...older, ...decided.looks],
      lab: lab.id,
      max: maxOf(lines),
      isAbsent,
    };
    works.push({ lab, files: found?.files ?? new Map(), part, game });
    labs[lab.id] = history;
    base = found;
  }
  const outcome = { id, name, isLate, file, parts: works.map(({ part }) => withoutReplays(part)) };
  if (run.out) await writeStudentFiles(run.out, outcome, read && works);
  return { outcome, record: { id, name, isLate, file, from, labs } };
}

/** With no work in hand, the pages keep what they show of it, and take only the new grade. */
async function writeStudentFiles(
  out: OutFolder,
  outcome: Outcome,
  works?: readonly Work[],
): Promise<void> {
  if (!works) return out.write(amendedPages(outcome, (path) => out.text(path)));
  const earlier = sourcesIn(out.text(pagePaths(outcome).review));
  updateFolder(out.path(`sources/${outcome.file}`), sourcesOf(works), {
    earlier: [...earlier.keys()],
    isOurs: (path, bytes) => earlier.get(path) === textOf(bytes),
    draftFolder: out.drafts,
    tell: console.error,
  });
  out.write(await studentPages(outcome, works));
}

/** Extra work may be left out, but it doesn't count by itself. */
function onTopOf(base: Submission | undefined, work: Submission): Submission {
  if (!base || work.cause !== undefined) return work;
  const isAlone = base.cause !== undefined || base.isStandIn || base.place === work.place;
  const reason = 'It is an extra build, and no basic one was handed in beside it.';
  const hold = { kind: 'alone', reason, remedy: 'Put the basic zip in the download' };
  return isAlone ? { ...work, holds: [...work.holds, hold] } : work;
}

function withoutReplays(part: Part): Part {
  const lines = part.lines.map((line) => ({
    ...line,
    failures: line.failures.map((failure) => ({
      ...failure,
      replay: undefined,
      pictures: undefined,
    })),
  }));
  return { ...part, lines };
}
