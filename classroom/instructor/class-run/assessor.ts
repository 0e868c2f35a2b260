import { withoutContents } from '../../grader/canvas/assets.ts';
import { Graders } from '../../grader/node/graders.ts';
import { shownFailure, type ShownGrade } from '../../grader/grading/results.ts';
import { playableOf, type Playable } from '../../grader/pages/game-frame.ts';
import type { Lab } from '../../project/lab.ts';
import type { Files } from '../../grader/submissions/files.ts';
import { findDiagrams, type FoundDiagrams } from '../reports/exhibits.ts';
import type { BrokenLine } from '../reports/report-data.ts';
import { hashesIn, type Hashes } from '../similarity/fingerprints.ts';
import { withReplays } from './report-replays.ts';

export interface Job {
  readonly lab: Lab;
  readonly files: Files;
  readonly seed: number;
  /** Whether pages will be made of it, which need replays and the game. */
  readonly isShown: boolean;
}

/** All that takes running a student's code, as plain data. */
export interface Assessment extends ShownGrade {
  /** Its assets have no contents. A page takes those from the files, so only the page stores them. */
  readonly game?: Playable | string;
  /** For an extra build that runs, the lines that it fails of the lab that it builds on. */
  readonly baseFailures?: readonly BrokenLine[];
  /** What pages need of code that runs. It is read here, where it has been parsed already. */
  readonly code?: { readonly diagrams: FoundDiagrams; readonly hashes: Hashes };
}

export interface Assessor {
  assess(job: Job): Promise<Assessment>;
  close(): Promise<void>;
}

/** Grades in this thread, one job at a time. */
export class LocalAssessor implements Assessor {
  private readonly graders = new Graders();

  async assess(job: Job): Promise<Assessment> {
    const { lab, files, seed, isShown } = job;
    const grader = await this.graders.for(lab);
    const grade = await grader.grade(files, { seed });
    const lines = isShown
      ? await withReplays(grader, grade)
      : grade.lines.map((line) => ({
          ...line,
          failures: line.failures.map((each) => shownFailure(each)),
        }));
    const whole = isShown ? await playableOf(lab, files, grader.bundleOf(grade)) : undefined;
    const game =
      typeof whole === 'object' ? { ...whole, assets: withoutContents(whole.assets) } : whole;
    const runs = isShown && grade.status === 'graded';
    if (!runs) return { ...grade, lines, game };
    const code = { diagrams: findDiagrams(grader.lab, files), hashes: hashesIn(files) };
    return { ...grade, lines, game, code, baseFailures: await this.baseFailures(job) };
  }

  async close(): Promise<void> {}

  private async baseFailures({ lab, files, seed }: Job): Promise<BrokenLine[] | undefined> {
    if (!lab.base) return undefined;
    const grader = await this.graders.for(lab.base);
    const { status, lines } = await grader.grade(files, { seed, solves: lab });
    if (status !== 'graded') return undefined;
    return lines.flatMap(({ id, title, failures: [failure] }) =>
      failure ? { id, title, why: `${failure.test}: ${failure.message}` } : [],
    );
  }
}
