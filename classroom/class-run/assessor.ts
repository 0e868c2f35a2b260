import { Grader } from '../grading/grader.ts';
import type { Grade, LineResult } from '../grading/results.ts';
import { playableOf, type Playable } from '../pages/game-frame.ts';
import type { Lab } from '../project/lab.ts';
import type { ShownFailure } from '../replay/failure-view.ts';
import type { Files } from '../submissions/files.ts';

/** A report has many replays, so each is coarser than the one that `check` shows. */
const REPLAY_FRAMES = 16;

export interface Job {
  readonly lab: Lab;
  readonly files: Files;
  readonly seed: number;
  /** Whether pages will be made of it, which need replays and the game. */
  readonly isShown: boolean;
}

export interface ShownLine extends Omit<LineResult, 'failures'> {
  readonly failures: readonly ShownFailure[];
}

/** All that takes running a student's code, as plain data. */
export interface Assessment extends Omit<Grade, 'lines'> {
  readonly lines: readonly ShownLine[];
  readonly game?: Playable | string;
}

export interface Assessor {
  assess(job: Job): Promise<Assessment>;
  close(): Promise<void>;
}

/** Grades in this thread, one job at a time. */
export class LocalAssessor implements Assessor {
  private readonly graders = new Map<string, Grader>();

  async assess({ lab, files, seed, isShown }: Job): Promise<Assessment> {
    const grader = this.graders.get(lab.id) ?? (await Grader.for(lab));
    this.graders.set(lab.id, grader);
    const grade = await grader.grade(files, { seed });

    const lines: ShownLine[] = [];
    for (const line of grade.lines) {
      const failures: ShownFailure[] = [];
      for (const failure of line.failures) {
        const { moves: _, ...shown } = failure;
        const replay = isShown ? await grader.replay(failure, REPLAY_FRAMES) : undefined;
        failures.push({ ...shown, replay });
      }
      lines.push({ ...line, failures });
    }
    const game = isShown ? await playableOf(lab, files, grader.bundleOf(grade)) : undefined;
    return { ...grade, lines, game };
  }

  async close(): Promise<void> {}
}
