import { mkdirSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { dataIn } from '../../grader/node/offline-page.ts';
import { UserError } from '../../project/user-error.ts';
import { ClassDecisions } from '../class-run/class-decisions.ts';
import {
  CLASS_RECORD,
  EXPORTING,
  UNFINISHED,
  type GradedRecord,
  type StudentRecord,
} from '../class-run/class-record.ts';
import { beginExport, exportClass } from '../class-run/exports.ts';
import { keptGradebook } from '../class-run/given.ts';
import { appendMarks, cacheProblem, MARKS, marksFilesIn } from '../class-run/marks-files.ts';
import { OutFolder } from '../class-run/out-folder.ts';
import type { Gradebook } from '../course/gradebook.ts';
import { copiesOf } from '../course/overrides.ts';
import { durationInWords } from '../course/times.ts';
import { classLabOf, OVERRIDES, rowOf } from '../reports/class-files.ts';
import { digestOf, safe } from '../reports/file-names.ts';
import type { ClassData, Row } from '../reports/report-data.ts';
import { studentPages } from '../reports/student-files.ts';
import type { Outcome, Student } from '../results/outcome.ts';
import type { ClassState, DeskState, Saving, StudentState } from './desk-data.ts';
import { marksFrom, versionOf } from './new-marks.ts';

const IS_UNFINISHED =
  'This class is being graded, or a run was stopped before its end. Wait for it, or run "arcade grade" again.';

/** The class as its last finished run or export left it. */
interface Graded {
  readonly stamp: string;
  readonly out: OutFolder;
  readonly record: GradedRecord;
  readonly gradebook?: Gradebook;
}

/** One marker's view of a class's folder. It keeps nothing that the folder doesn't. */
export class Desk {
  /** The marker's file. Each computer and each copy of the folder gives them one of its own. */
  readonly file: string;
  private graded: Graded;
  private decisions: ClassDecisions;
  private state: DeskState;
  private isExporting = false;

  /** Throws unless the folder holds a graded class, and its decisions can be read. */
  constructor(
    private readonly folder: string,
    marker: string,
  ) {
    const problem = cacheProblem(folder);
    if (problem) throw new UserError(problem);
    const place = digestOf(JSON.stringify([marker, hostname(), folder])).slice(0, 6);
    this.file = join(folder, MARKS, `${safe(marker)}-${place}.jsonl`);
    this.graded = this.readClass();
    this.decisions = this.readDecisions();
    this.state = { stamp: '', marker };
  }

  get out(): OutFolder {
    return this.graded.out;
  }

  get record(): GradedRecord {
    return this.graded.record;
  }

  get gradebook(): Gradebook | undefined {
    return this.graded.gradebook;
  }

  /** Takes in what other markers, a spreadsheet or a run have written since it was last called. */
  catchUp(): DeskState {
    const { out } = this;
    const stamp = stampOf([
      ...[CLASS_RECORD, UNFINISHED, EXPORTING, OVERRIDES].map((name) => out.path(name)),
      ...copiesOf(out.path(OVERRIDES)),
      ...marksFilesIn(out.path(MARKS)),
    ]);
    if (stamp === this.state.stamp) return this.state;
    let problem: string | undefined;
    try {
      if (this.graded.stamp !== this.classStamp) this.graded = this.readClass();
      this.decisions = this.readDecisions();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problem = error.message;
    }
    this.state = { stamp, marker: this.state.marker, problem };
    return this.state;
  }

  outcomeOf(student: StudentRecord): Outcome {
    return this.decisions.apply(student).outcome;
  }

  /** How late the work is, in words, if the deadline or the gradebook tells. */
  lateBy(student: Student): string | undefined {
    if (!student.isLate) return undefined;
    const { time = '', due = '' } = student.handIn ?? {};
    const ms = Date.parse(time) - Date.parse(due);
    if (ms > 0) return durationInWords(ms);
    return this.gradebook?.match(student).people.find(({ lateBy }) => lateBy)?.lateBy;
  }

  rows(): Row[] {
    const { marks } = this.decisions;
    return this.record.students.map((student) => {
      const current = marks
        .about(student.id)
        .filter(
          (mark) => marks.stands(mark) && mark.about?.work === student.grades?.[mark.lab]?.work,
        );
      const markers = [...new Set(current.map(({ by }) => by))];
      const outcome = this.outcomeOf(student);
      // A remedy speaks of overrides.csv, and here there are buttons.
      const parts = outcome.parts.map((part) => ({
        ...part,
        holds: part.questions.map(({ reason }) => reason),
      }));
      return {
        ...rowOf({ ...outcome, parts }),
        markers,
        assigned: marks.assigned.get(student.id),
        lateBy: this.lateBy(student),
      };
    });
  }

  /** What the last export wrote in the class's page. */
  exportedPage(): ClassData | undefined {
    return dataIn<ClassData>(this.out.text('index.html') ?? '');
  }

  classState(): ClassState {
    const { notes = [], files = [], similar, reteach } = this.exportedPage() ?? {};
    const { isHalfDone } = this.out;
    const isExported = !isHalfDone && this.record.decisions === this.decisions.fingerprint;
    const problem = this.state.problem ?? (this.isUnfinished ? IS_UNFINISHED : undefined);
    const written = isHalfDone ? { notes: [], files: [] } : { notes, files };
    const page = {
      labs: this.record.run.labs.map(classLabOf),
      rows: this.rows(),
      similar,
      reteach,
    };
    return { ...this.state, ...page, ...written, problem, isExported, isHalfDone };
  }

  studentState(student: StudentRecord): StudentState {
    const { marks } = this.decisions;
    const uses = marks.all.flatMap((mark) =>
      mark.kind === 'remark' && marks.stands(mark) ? mark : [],
    );
    return {
      ...this.state,
      version: versionOf(student),
      parts: this.outcomeOf(student).parts,
      marks: marks
        .about(student.id)
        .map((mark) => ({ ...mark, stands: marks.stands(mark), undos: marks.undosOf(mark) })),
      last: marks.lastOf(this.state.marker, student.id).map(({ id }) => id),
      remarks: [...marks.remarks.values()].map((remark) => ({
        ...remark,
        students: new Set(uses.filter((use) => use.remark === remark.id).map((use) => use.student))
          .size,
      })),
    };
  }

  /** The decisions are on the disk when this returns. If it throws, none is. */
  save(saving: Saving): void {
    const { marker, problem } = this.catchUp();
    if (problem) throw new UserError(problem);
    appendMarks(this.file, marksFrom(saving, marker, this.record, this.decisions));
    this.catchUp();
  }

  /** Writes what `arcade grade` would, from every marker's file as it is now. */
  async export(): Promise<void> {
    const { problem } = this.catchUp();
    if (problem) throw new UserError(problem);
    if (this.isExporting) throw new UserError('An export is under way.');
    const { decisions } = this;
    const { out, record, stamp } = this.graded;
    const check = (): void => {
      if (this.isUnfinished) throw new UserError(IS_UNFINISHED);
      if (this.classStamp !== stamp) {
        throw new UserError(
          'Someone else has graded or exported the class meanwhile. Export again.',
        );
      }
    };
    this.isExporting = true;
    try {
      const gradebook = keptGradebook(out, record.run);
      const graded = record.students.map((student) => decisions.apply(student));
      check();
      mkdirSync(out.drafts, { recursive: true });
      beginExport(out, record);
      for (const { outcome } of graded) {
        const pages = await studentPages(outcome, out.storedReview(outcome)?.parts);
        check();
        out.write(pages);
        // Other tabs are answered meanwhile.
        await setImmediate();
      }
      await exportClass({ out, record, graded, decisions, gradebook, check });
    } finally {
      this.isExporting = false;
    }
    this.catchUp();
  }

  private get isUnfinished(): boolean {
    return this.out.has(UNFINISHED);
  }

  private get classStamp(): string {
    return stampOf([join(this.folder, CLASS_RECORD)]);
  }

  private readClass(): Graded {
    const { folder, classStamp: stamp } = this;
    const out = OutFolder.open(folder);
    const { run } = out.earlier;
    const record = run && { ...out.earlier, run };
    if (record) return { stamp, out, record, gradebook: usableGradebook(out, record) };
    throw new UserError(
      `This version has not finished grading ${folder}. Run its "arcade grade" command once more; every decision is kept.`,
    );
  }

  private readDecisions(): ClassDecisions {
    return new ClassDecisions(this.out, this.record.students, this.record.run.labs);
  }
}

/** Marking can go on without it, and Export says what is wrong. */
function usableGradebook(out: OutFolder, { run }: GradedRecord): Gradebook | undefined {
  try {
    const gradebook = keptGradebook(out, run);
    // If no column was recorded and none is plain, this throws now, and not for each page.
    gradebook?.columnsOf(run.labs);
    return gradebook;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

function stampOf(files: readonly string[]): string {
  const facts = files.map((file) => {
    const { mtimeMs, size } = statSync(file, { throwIfNoEntry: false }) ?? {};
    return [file, mtimeMs, size];
  });
  return digestOf(JSON.stringify(facts));
}
