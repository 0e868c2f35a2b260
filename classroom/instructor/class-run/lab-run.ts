import { holdsOf } from '../../grader/grading/holds.ts';
import { notGraded } from '../../grader/grading/results.ts';
import { Rubric } from '../../grader/grading/rubric.ts';
import type { Hold } from '../../grader/hold.ts';
import { packed, unpacked } from '../../grader/pages/page-data.ts';
import type { Line } from '../../grader/rubric/line.ts';
import type { Submission } from '../../grader/submissions/find-submission.ts';
import type { Lab } from '../../project/lab.ts';
import { messageOf } from '../../project/user-error.ts';
import type { LabLines } from '../results/outcome.ts';
import type { Assessor } from './assessor.ts';
import { gradeRecordPath, type GradeRecord, type StudentRecord } from './class-record.ts';
import { fingerprintOf, fingerprintOfRubric, fingerprintOfTool } from './fingerprints.ts';
import type { OutFolder } from './out-folder.ts';

export interface RunSettings {
  readonly seed: number;
  readonly assessor: Assessor;
  readonly out?: OutFolder;
}

const OUTDATED: Hold = {
  kind: 'outdated',
  reason: 'It is not in this download, and the lab or the seed has changed since it was graded.',
  remedy: 'Grade a download that has it',
};

const REPLACED: Hold = {
  kind: 'replaced',
  reason: 'This is earlier work, which a later submission had replaced.',
  remedy: 'Put the later one in the download and grade again',
};

/** Gives a class its automatic grades on one lab, and takes from the last run whatever has not changed. */
export class LabRun implements LabLines {
  readonly lines: readonly Line[];
  /** The students whose code was run. */
  readonly regraded = new Set<string>();
  private readonly fingerprints: Pick<GradeRecord, 'rubric' | 'tool'>;

  static async of(lab: Lab, settings: RunSettings): Promise<LabRun> {
    return new LabRun(lab, await Rubric.load(lab), settings);
  }

  private constructor(
    readonly lab: Lab,
    rubric: Rubric,
    private readonly settings: RunSettings,
  ) {
    this.lines = rubric.lines;
    this.fingerprints = settings.out
      ? { rubric: fingerprintOfRubric(lab, rubric, settings.seed), tool: fingerprintOfTool() }
      : {};
  }

  /** The grade is on the disk when this returns. A lab that `isLeftOut` was optional. */
  async grade(
    { id: student, from }: Pick<StudentRecord, 'id' | 'from'>,
    work: Submission,
    isLeftOut: boolean,
  ): Promise<GradeRecord> {
    const { out } = this.settings;
    const file = gradeRecordPath(student, this.lab.id);
    const earlier = out?.json<GradeRecord>(file, unpacked);
    const submission = fingerprintOf(work.files, work.cause);
    const same = earlier?.submission === submission ? earlier : undefined;
    const { assessment, rubric, tool, fault = [] } = await this.assess(student, work, same);
    // The class's old download, graded again, must not quietly undo a resubmission.
    const replaced = [...(earlier?.replaced ?? [])];
    const isNew = !same && !replaced.includes(submission) && !work.cause && !work.isStandIn;
    if (isNew && earlier?.from && earlier.from !== from) replaced.push(earlier.submission);
    const undone = replaced.includes(submission) ? [REPLACED] : [];
    const holds = isLeftOut ? [] : [...undone, ...holdsOf(work, assessment), ...fault];
    const { receipt } = work;
    const record = {
      submission,
      from,
      replaced,
      rubric,
      tool,
      assessment,
      holds,
      receipt,
      isLeftOut,
    };
    out?.write(new Map([[file, packed(record)]]));
    return record;
  }

  /** For work that broke the run itself. It is stored, so that no earlier grade stands in for it. */
  failed({ id }: Pick<StudentRecord, 'id'>, error: unknown): GradeRecord {
    const { out } = this.settings;
    const file = gradeRecordPath(id, this.lab.id);
    const { from, replaced } = out?.json<GradeRecord>(file, unpacked) ?? {};
    const assessment = notGraded('error', messageOf(error), this.lines);
    const remedy = 'Look at what was handed in, and grade again';
    const holds = assessment.holds.map((hold) => ({ ...hold, remedy }));
    const record = { submission: '', from, replaced, assessment, holds, isLeftOut: false };
    out?.write(new Map([[file, packed(record)]]));
    return record;
  }

  /** The grade of a student who is not in this download. */
  kept(student: string): GradeRecord & { isFromOtherTool: boolean } {
    const record = this.settings.out?.json<GradeRecord>(
      gradeRecordPath(student, this.lab.id),
      unpacked,
    );
    if (!record) {
      const assessment = notGraded(
        'error',
        'It is not in this download, and has no grade yet.',
        this.lines,
      );
      const holds = assessment.holds.map((hold) => ({ ...hold, remedy: OUTDATED.remedy }));
      return { submission: '', assessment, holds, isLeftOut: false, isFromOtherTool: false };
    }
    const outline = (lines: readonly Line[]): string =>
      lines.map(({ id, points }) => `${id} ${points}`).join();
    const { rubric, tool } = this.fingerprints;
    const isOutdated =
      record.assessment.status === 'graded' &&
      ((record.rubric ?? rubric) !== rubric ||
        outline(record.assessment.lines) !== outline(this.lines));
    const holds = [...record.holds, ...(isOutdated ? [{ ...OUTDATED, about: rubric }] : [])];
    return { ...record, holds, isFromOtherTool: record.tool !== tool };
  }

  /** `same` is an earlier record of this very submission. */
  private async assess(
    student: string,
    { files, cause }: Submission,
    same: GradeRecord | undefined,
  ): Promise<Pick<GradeRecord, 'assessment' | 'rubric' | 'tool'> & { fault?: Hold[] }> {
    const { lab, lines, fingerprints } = this;
    if (same && same.rubric === fingerprints.rubric && same.tool === fingerprints.tool) return same;
    if (cause !== undefined) {
      return { assessment: notGraded('ungradable', cause, lines), ...fingerprints };
    }

    const { assessor, seed, out } = this.settings;
    this.regraded.add(student);
    const assessment = await assessor
      .assess({ lab, files, seed, isShown: out !== undefined })
      .catch((error) => notGraded('error', messageOf(error), lines));
    if (assessment.status === 'error' && same && same.assessment.status !== 'error') {
      const reason = `This is an earlier run's grade, since the grader failed. ${assessment.cause}`;
      return {
        ...same,
        fault: [{ kind: 'earlier', reason, remedy: 'Mend the rubric and grade again' }],
      };
    }
    const mayChange = assessment.holds.some(({ kind }) => kind === 'error' || kind === 'stuck');
    return { assessment, ...fingerprints, ...(mayChange && { tool: undefined }) };
  }
}
