import type { Lab } from '../project/lab.ts';
import { messageOf } from '../project/user-error.ts';
import { Bundle } from '../sandbox/bundle.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { SolutionError } from '../sandbox/solution-error.ts';
import type { Files } from '../submissions/files.ts';
import { graded, notGraded, type Grade } from './results.ts';
import { Rubric } from './rubric.ts';
import { runRubric, type GuardedSubject } from './run-rubric.ts';

export interface GradeOptions {
  readonly seed: number;
  /** The lab that the files solve, if that is not the rubric's own: an extra build, say. */
  readonly solves?: Lab;
  /** The ids of the lines to run, if not all. */
  readonly only?: readonly string[];
}

/** Grades submissions on one lab's rubric. A thread can grade only one at a time. */
export class Grader {
  private readonly sandbox = new Sandbox();

  static async for(lab: Lab): Promise<Grader> {
    return new Grader(lab, await Rubric.load(lab));
  }

  private constructor(
    readonly lab: Lab,
    readonly rubric: Rubric,
  ) {}

  /** It never throws: whatever goes wrong is in the grade's status. */
  async grade(files: Files, { seed, solves = this.lab, only }: GradeOptions): Promise<Grade> {
    const { lines } = this.rubric;
    try {
      const subject = await this.load(solves, files, seed);
      return graded(await runRubric(this.rubric, subject, only ?? lines.map(({ id }) => id)), []);
    } catch (error) {
      const status = error instanceof SolutionError ? 'ungradable' : 'error';
      return notGraded(status, messageOf(error), lines);
    }
  }

  private async load(solves: Lab, files: Files, seed: number): Promise<GuardedSubject> {
    const { sandbox } = this;
    const bundle = await Bundle.of(solves, files);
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
