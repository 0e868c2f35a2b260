// What a marker should know about a student besides their work: from the deadline, and the gradebook.
import { UserError } from '../../project/user-error.ts';
import type { RunRecord } from '../class-run/class-record.ts';
import { keptGradebook } from '../class-run/given.ts';
import type { OutFolder } from '../class-run/out-folder.ts';
import type { Gradebook } from '../course/gradebook.ts';
import { durationInWords } from '../course/times.ts';
import type { Student } from '../results/outcome.ts';

export class CourseFacts {
  private readonly gradebook?: Gradebook;

  constructor(
    out: OutFolder,
    private readonly run: RunRecord,
  ) {
    try {
      const gradebook = keptGradebook(out, run);
      // If no column was recorded and none is plain, this throws now, and not for each page.
      gradebook?.columnsOf(run.labs);
      this.gradebook = gradebook;
    } catch (error) {
      // Marking can go on without it, and Export says what is wrong.
      if (!(error instanceof UserError)) throw error;
    }
  }

  /** How late the work is, in words, if that is known. */
  lateBy(student: Student): string | undefined {
    if (!student.isLate) return undefined;
    const { time = '', due = '' } = student.handIn ?? {};
    const ms = Date.parse(time) - Date.parse(due);
    if (ms > 0) return durationInWords(ms);
    return this.gradebook?.match(student).people.find(({ lateBy }) => lateBy)?.lateBy;
  }

  /** The ids of the labs for which an import may lose this student's 0. */
  zeroDroppedIn(student: Student): string[] {
    return this.gradebook?.zeroDroppedIn(this.run.labs, student) ?? [];
  }
}
