import { Graders } from '../../grader/grading/grader.ts';
import {
  shownFailure,
  type ShownFailure,
  type ShownGrade,
  type ShownLine,
} from '../../grader/grading/results.ts';
import { playableOf, type Playable } from '../../grader/pages/game-frame.ts';
import type { Lab } from '../../project/lab.ts';
import type { Files } from '../../grader/submissions/files.ts';

/** A report has many replays, so each is coarser than the one that `check` shows. */
const REPLAY_FRAMES = 16;

export interface Job {
  readonly lab: Lab;
  readonly files: Files;
  readonly seed: number;
  /** Whether pages will be made of it, which need replays and the game. */
  readonly isShown: boolean;
}

/** All that takes running a student's code, as plain data. */
export interface Assessment extends ShownGrade {
  readonly game?: Playable | string;
}

export interface Assessor {
  assess(job: Job): Promise<Assessment>;
  close(): Promise<void>;
}

/** Grades in this thread, one job at a time. */
export class LocalAssessor implements Assessor {
  private readonly graders = new Graders();

  async assess({ lab, files, seed, isShown }: Job): Promise<Assessment> {
    const grader = await this.graders.for(lab);
    const grade = await grader.grade(files, { seed });

    const lines: ShownLine[] = [];
    for (const line of grade.lines) {
      const failures: ShownFailure[] = [];
      for (const failure of line.failures) {
        const replay = isShown ? await grader.replay(failure, REPLAY_FRAMES) : undefined;
        failures.push(shownFailure(failure, replay));
      }
      lines.push({ ...line, failures });
    }
    const game = isShown ? await playableOf(lab, files, grader.bundleOf(grade)) : undefined;
    return { ...grade, lines, game };
  }

  async close(): Promise<void> {}
}
