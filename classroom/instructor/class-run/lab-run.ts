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
import { holdsOnRubric } from './reference.ts';
import { withAttempt } from './resubmissions.ts';
import type { Member } from './roster.ts';

export interface RunSettings {
  readonly seed: number;
  readonly assessor: Assessor;
  readonly out?: OutFolder;
  /** Whether the grades go anywhere, so that the rubric must first pass the reference solution. */
  readonly checksReference: boolean;
}

const OUTDATED: Hold = {
  kind: 'outdated',
  reason: 'It is not in this download, and the lab or the seed has changed since it was graded.',
  remedy: 'Grade a download that has it',
};

/** Gives a class its automatic grades on one lab, and takes from the last run whatever has not changed. */
export class LabRun implements LabLines {
  readonly lines: readonly Line[];
  /** The students whose code was run. */
  readonly regraded = new Set<string>();
  private readonly fingerprints: Pick<GradeRecord, 'rubric' | 'tool'>;
  private doubts?: Promise<readonly Hold[]>;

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

  /** The grade is on the disk when this returns. `isOptional` says that they left out a lab that they may. */
  async grade(
    { id: student, age }: Pick<Member, 'id' | 'age'>,
    work: Submission,
    isOptional: boolean,
  ): Promise<GradeRecord> {
    const { out } = this.settings;
    const file = gradeRecordPath(student, this.lab.id);
    const earlier = out?.json<GradeRecord>(file, unpacked);
    const submission = fingerprintOf(work.files, work.cause);
    const same = earlier?.submission === submission ? earlier : undefined;
    const { assessment, rubric, tool, fault = [] } = await this.assess(student, work, same);
    const isMeant = !work.isAbsent && !work.isStandIn;
    const { attempts, holds: undone } = withAttempt(earlier, { work: submission, age, isMeant });
    const isLeftOut = isOptional && undone.length === 0;
    const holds = isLeftOut ? [] : [...undone, ...holdsOf(work, assessment), ...fault];
    const { receipt } = work;
    const record = { submission, ...attempts, rubric, tool, assessment, holds, receipt, isLeftOut };
    out?.write(new Map([[file, packed(record)]]));
    return record;
  }

  /** What holds every grade that this rubric gives. */
  async holds(): Promise<readonly Hold[]> {
    if (!this.settings.checksReference) return [];
    return (this.doubts ??= holdsOnRubric(this.lab, this.settings, this.fingerprints));
  }

  /** For work that broke the run itself. It is stored, so that no earlier grade stands in for it. */
  failed({ id }: Pick<StudentRecord, 'id'>, error: unknown): GradeRecord {
    const { out } = this.settings;
    const file = gradeRecordPath(id, this.lab.id);
    const {
      submission: work = '',
      replaced,
      returns,
      latest = { work },
    } = out?.json<GradeRecord>(file, unpacked) ?? {};
    const assessment = notGraded('error', messageOf(error), this.lines);
    const remedy = 'Look at what was handed in, and grade again';
    const holds = assessment.holds.map((hold) => ({ ...hold, remedy }));
    const record = {
      submission: '',
      replaced,
      returns,
      latest,
      assessment,
      holds,
      isLeftOut: false,
    };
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
