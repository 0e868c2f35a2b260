import type { LabLines, Override } from '../course/overrides.ts';
import { notGraded } from '../../grader/grading/results.ts';
import { Rubric } from '../../grader/grading/rubric.ts';
import type { Lab } from '../../project/lab.ts';
import { messageOf } from '../../project/user-error.ts';
import type { Line } from '../../grader/rubric/line.ts';
import type { Submission } from '../../grader/submissions/find-submission.ts';
import type { Assessment, Assessor } from './assessor.ts';
import { digestOf } from './file-names.ts';
import { fingerprintOf, fingerprintOfGrading } from './fingerprints.ts';
import { RECORDS, type OutFolder } from './out-folder.ts';
import type { Part } from './outcome.ts';
import { overridden } from './overridden.ts';

/** A submission and its holds, as the instructor last saw them. */
interface Sight {
  readonly submission: string;
  readonly holds: readonly string[];
}

/** What is kept of one student's grade on one lab, between runs. */
interface GradeRecord extends Sight {
  /** The fingerprint of the grading. A grade that another try might change has none. */
  readonly grading?: string;
  readonly assessment: Assessment;
  /** What each override was written about, by the text of its row. */
  readonly sights: Readonly<Record<string, Sight>>;
}

export interface RunSettings {
  readonly seed: number;
  readonly assessor: Assessor;
  readonly out?: OutFolder;
}

/** Grades a class on one lab, and takes from the last run whatever has not changed. */
export class LabRun implements LabLines {
  readonly lines: readonly Line[];
  readonly max: number;
  /** The students whose code was run. */
  readonly regraded = new Set<string>();
  private readonly grading: string;

  static async of(lab: Lab, settings: RunSettings): Promise<LabRun> {
    return new LabRun(lab, await Rubric.load(lab), settings);
  }

  private constructor(
    readonly lab: Lab,
    rubric: Rubric,
    private readonly settings: RunSettings,
  ) {
    this.lines = rubric.lines;
    this.max = rubric.max;
    this.grading = settings.out ? fingerprintOfGrading(lab, rubric, settings.seed) : '';
  }

  /** The grade is on the disk when this returns. A lab that `isLeftOut` was optional. */
  async grade(
    student: string,
    work: Submission,
    overrides: readonly Override[],
    isLeftOut = false,
  ): Promise<Part & Pick<Assessment, 'game'>> {
    const { out } = this.settings;
    const file = `${RECORDS}/${digestOf(student)}-${this.lab.id}.json`;
    const earlier = out?.json<GradeRecord>(file);
    const submission = fingerprintOf(work.files, work.cause);
    const same = earlier?.submission === submission ? earlier : undefined;
    const { assessment, grading, fault } = await this.assess(student, work, same);

    const holds = isLeftOut ? [] : [...assessment.holds, ...work.holds, ...(fault ? [fault] : [])];
    const now = { submission, holds };
    const last = earlier ? { submission: earlier.submission, holds: earlier.holds } : now;
    const rows = overrides.map(({ line, points, reason }) => {
      const key = JSON.stringify([line, points, reason]);
      return { line, points, reason, key, sight: earlier?.sights[key] ?? last };
    });
    const sights = Object.fromEntries(rows.map(({ key, sight }) => [key, sight]));
    const record: GradeRecord = { ...now, grading, assessment, sights };
    out?.write(file, JSON.stringify(record));

    // A row releases the holds that its writer could see, and none that has come up since.
    const open = holds.filter((hold) => !rows.some(({ sight }) => sight.holds.includes(hold)));
    const applied = rows.map(({ line, points, reason, sight }) => ({
      line,
      points,
      reason,
      isStale: sight.submission !== submission,
    }));
    return {
      ...overridden(assessment, applied, open),
      lab: this.lab.id,
      max: this.max,
      isAbsent: isLeftOut && applied.length === 0,
      overrides: applied,
    };
  }

  /** `same` is an earlier record of this very submission. */
  private async assess(
    student: string,
    { files, cause }: Submission,
    same: GradeRecord | undefined,
  ): Promise<Pick<GradeRecord, 'assessment' | 'grading'> & { fault?: string }> {
    const { lab, lines, grading } = this;
    if (same?.grading === grading) return same;
    if (cause !== undefined) return { assessment: notGraded('ungradable', cause, lines), grading };

    const { assessor, seed, out } = this.settings;
    this.regraded.add(student);
    const assessment = await assessor
      .assess({ lab, files, seed, isShown: out !== undefined })
      .catch((error) => notGraded('error', messageOf(error), lines));
    if (assessment.status === 'error' && same && same.assessment.status !== 'error') {
      const fault = `This is an earlier run's grade, since the grader failed. ${assessment.cause}`;
      return { ...same, fault };
    }
    const wasStuck = assessment.lines.some(({ failures }) =>
      failures.some(({ kind }) => kind === 'stuck'),
    );
    return { assessment, grading: assessment.status === 'error' || wasStuck ? undefined : grading };
  }
}
