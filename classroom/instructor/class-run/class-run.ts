import type { Override } from '../course/overrides.ts';
import { writeStudentFiles, type Work } from '../reports/student-files.ts';
import type { Author } from '../course/download.ts';
import type { Submission } from '../../grader/submissions/find-submission.ts';
import { fileNamesOf } from './file-names.ts';
import type { LabRun } from './lab-run.ts';
import type { OutFolder } from './out-folder.ts';
import type { Outcome, Part } from './outcome.ts';

export interface ClassRun {
  readonly students: readonly Author[];
  /** The lab that was asked for comes last. */
  readonly labs: readonly LabRun[];
  readonly overrides: readonly Override[];
  readonly out?: OutFolder;
  /** How many students may be in hand at a time. Nobody else's files are in memory. */
  readonly lanes: number;
  onProgress(done: number): void;
}

/** Grades everyone, and writes each student's own files as soon as they are graded. */
export async function gradeClass(run: ClassRun): Promise<Outcome[]> {
  const files = fileNamesOf(run.students);
  const outcomes: Outcome[] = [];
  const queue = [...run.students.entries()].toReversed();
  let done = 0;

  async function lane(): Promise<void> {
    for (let next = queue.pop(); next; next = queue.pop()) {
      const [place, student] = next;
      outcomes[place] = await gradeStudent(run, student, files.get(student.id) ?? '');
      run.onProgress(++done);
    }
  }
  // If the disk fails, the grades that are under way are finished and no others are begun.
  const lanes = Array.from({ length: run.lanes }, () => lane().finally(() => (queue.length = 0)));
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
  return outcomes;
}

async function gradeStudent(run: ClassRun, student: Author, file: string): Promise<Outcome> {
  const { id, name, isLate } = student;
  const works: Work[] = [];
  let base: Submission | undefined;
  for (const labRun of run.labs) {
    const { lab } = labRun;
    const found = await student.read(lab);
    const overrides = run.overrides.filter((row) => row.student === id && row.lab === lab.id);
    const isLeftOut = base !== undefined && found.isAbsent;
    const { game, ...part } = await labRun.grade(id, onTopOf(base, found), overrides, isLeftOut);
    works.push({ lab, files: found.files, part, game });
    base = found;
  }
  const outcome = { id, name, isLate, file, parts: works.map(({ part }) => withoutReplays(part)) };
  if (run.out) await writeStudentFiles(run.out, outcome, works);
  return outcome;
}

/** Extra work may be left out, but it doesn't count by itself. */
function onTopOf(base: Submission | undefined, work: Submission): Submission {
  if (!base || work.cause !== undefined) return work;
  const isAlone = base.cause !== undefined || base.isStandIn || base.place === work.place;
  const hold = 'It is an extra build, and no basic one was handed in beside it.';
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
