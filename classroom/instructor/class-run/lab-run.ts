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
import { gradeRecordPath, type GradeRecord } from './class-record.ts';
import { fingerprintOfFiles, fingerprintOfRubric, fingerprintOfTool } from './fingerprints.ts';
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
    const earlier = this.stored(student);
    const submission = fingerprintOfFiles(work.files, work.cause);
    const same = earlier?.submission === submission ? earlier : undefined;
    const { assessment, rubric, tool, fault = [] } = await this.assess(student, work, same);
    const isMeant = !work.isAbsent && !work.isStandIn;
    const { attempts, holds: undone } = withAttempt(earlier, { work: submission, age, isMeant });
    const isLeftOut = isOptional && undone.length === 0;
    const holds = isLeftOut ? [] : [...undone, ...holdsOf(work, assessment), ...fault];
    const { receipt } = work;
    const record = { submission, ...attempts, rubric, tool, assessment, holds, receipt, isLeftOut };
    return this.store(student, record);
  }

  /** What holds every grade that this rubric gives. */
  async holds(): Promise<readonly Hold[]> {
    if (!this.settings.checksReference) return [];
    return (this.doubts ??= holdsOnRubric(this.lab, this.settings, this.fingerprints));
  }

  /** For work that broke the run itself. It is stored, so that no earlier grade stands in for it. */
  failed(student: string, error: unknown): GradeRecord {
    const {
      submission = '',
      replaced,
      returns,
      latest = { work: submission },
    } = this.stored(student) ?? {};
    const record = this.ungraded(messageOf(error), 'Look at what was handed in, and grade again');
    return this.store(student, { ...record, replaced, returns, latest });
  }

  /** The grade of a student who is not in this download. */
  kept(student: string): GradeRecord & { isFromOtherTool?: boolean } {
    const record = this.stored(student);
    if (!record) {
      return this.ungraded('It is not in this download, and has no grade yet.', OUTDATED.remedy);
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

  private stored(student: string): GradeRecord | undefined {
    return this.settings.out?.json(gradeRecordPath(student, this.lab.id), unpacked<GradeRecord>);
  }

  private store(student: string, record: GradeRecord): GradeRecord {
    this.settings.out?.write(new Map([[gradeRecordPath(student, this.lab.id), packed(record)]]));
    return record;
  }

  private ungraded(cause: string, remedy: string): GradeRecord {
    const assessment = notGraded('error', cause, this.lines);
    const holds = assessment.holds.map((hold) => ({ ...hold, remedy }));
    return { submission: '', assessment, holds, isLeftOut: false };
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
