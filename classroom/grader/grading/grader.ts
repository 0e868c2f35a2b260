import { lineage, type Lab } from '../../project/lab-value.ts';
import { messageOf } from '../../project/user-error.ts';
import { pixelPainter } from '../canvas/pixel-painter.ts';
import { holdForMovesInDraw } from '../replay/moves-in-draw.ts';
import { recordReplay } from '../replay/record-replay.ts';
import type { Replay } from '../replay/replay.ts';
import { Bundle } from '../sandbox/bundle.ts';
import { DEFAULT_STEPS } from '../sandbox/protocol.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { SolutionError } from '../sandbox/solution-error.ts';
import type { Files } from '../submissions/files.ts';
import type { Submission } from '../submissions/find-submission.ts';
import { holdsOf } from './holds.ts';
import { paperworkOf } from './penalties.ts';
import { graded, notGraded, type Failure, type Grade } from './results.ts';
import { Rubric } from './rubric.ts';
import { runRubric, type GuardedSubject, type RunOptions } from './run-rubric.ts';

export interface GradeOptions extends RunOptions {
  readonly seed: number;
  /** The lab that the files solve, if that is not the rubric's own: an extra build, say. */
  readonly solves?: Lab;
  /** The ids of the lines to run, if not all. */
  readonly only?: readonly string[];
  /** Saves the seconds that it takes to tell an endless loop from a slow one. */
  readonly isHasty?: boolean;
}

/** It takes half a second to start, so a thread's graders share it. */
const sandbox = new Sandbox();

/** Grades submissions on one lab's rubric. A thread can grade only one at a time. */
export class Grader {
  private readonly origins = new WeakMap<Failure, { subject: GuardedSubject; steps?: number }>();
  private readonly bundles = new WeakMap<Grade, Bundle>();

  static async for(lab: Lab): Promise<Grader> {
    return new Grader(lab, await Rubric.load(lab));
  }

  private constructor(
    readonly lab: Lab,
    readonly rubric: Rubric,
  ) {}

  /** Grades what `readSubmission` found, and keeps its reasons for a person's look. */
  async gradeSubmission(submission: Submission, options: GradeOptions): Promise<Grade> {
    const { files, cause } = submission;
    if (cause !== undefined) return notGraded('ungradable', cause, this.rubric.lines);
    const grade = await this.grade(files, options);
    return { ...grade, holds: holdsOf(submission, grade) };
  }

  /** It never throws: whatever goes wrong is in the grade's status. */
  async grade(files: Files, options: GradeOptions): Promise<Grade> {
    const { seed, solves = this.lab, only, onLine } = options;
    const { lines } = this.rubric;
    try {
      pixelPainter.forgetImages();
      const bundle = await Bundle.of(solves, files);
      if (options.isHasty) sandbox.denyGrace(bundle);
      const subject = await this.load(solves, bundle, seed);
      const ids = only ?? lines.map(({ id }) => id);
      const boardKey = lineage(this.lab).find((lab) => lab.boardKey)?.boardKey;
      const results = await runRubric(this.rubric, subject, ids, {
        ...options,
        boardKey,
        onLine: (line) => {
          const { failures, steps } = line;
          for (const failure of failures) this.origins.set(failure, { subject, steps });
          return onLine?.(line);
        },
      });
      const isWhole = !only && solves.id === this.lab.id;
      const scored = graded(results, isWhole ? paperworkOf(this.lab, files) : undefined);
      const failed = results.flatMap(({ failures }) =>
        failures.filter(({ kind }) => kind === 'assertion'),
      );
      const hold = await holdForMovesInDraw(failed, subject);
      const grade = hold ? { ...scored, holds: [hold, ...scored.holds] } : scored;
      this.bundles.set(grade, bundle);
      return grade;
    } catch (error) {
      const status = error instanceof SolutionError ? 'ungradable' : 'error';
      return notGraded(status, messageOf(error), lines);
    }
  }

  /** The code that earned one of this grader's grades, which saves building it again. */
  bundleOf(grade: Grade): Bundle | undefined {
    return this.bundles.get(grade);
  }

  /**
   * Plays a failed test again, and records about so many frames. While a grade is under way, only
   * its `onLine` may ask, and must wait for the answer.
   */
  async replay(failure: Failure, frames: number): Promise<Replay> {
    const origin = this.origins.get(failure);
    if (!origin) throw new Error('This failure comes from another grader.');
    const { subject, steps = DEFAULT_STEPS } = origin;
    // Drawing all those frames is the replay's own work, so it comes on top of the test's budget.
    const connection = await subject.connect(steps + DEFAULT_STEPS);
    return recordReplay(failure, frames, connection, subject);
  }

  /** Loads a solution to be played outside the rubric. Throws a `SolutionError` if it doesn't run. */
  async subjectOf(files: Files, seed: number): Promise<GuardedSubject> {
    return this.load(this.lab, await Bundle.of(this.lab, files), seed);
  }

  private async load(solves: Lab, bundle: Bundle, seed: number): Promise<GuardedSubject> {
    const { solution } = await sandbox.connect(bundle);
    const missing = sandbox.guard(bundle, () =>
      this.lab.exports.filter((name) => Reflect.get(solution, name) === undefined),
    );
    if (missing.length > 0) {
      const place = `labs/${solves.id}/src/index.ts:1`;
      throw new SolutionError('build', `src/index.ts must export ${missing.join(', ')}.`, place);
    }
    return {
      seed,
      baseSetup: solves.id === this.lab.id ? undefined : solves.baseSetup,
      connect: (steps) => sandbox.connect(bundle, steps),
      guard: (work) => sandbox.guard(bundle, work),
      printed: () => sandbox.printed(),
    };
  }
}
