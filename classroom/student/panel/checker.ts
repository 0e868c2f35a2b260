import { host } from '#host';
import { checkDiagram } from '../../grader/grading/diagram-check.ts';
import type { Grader } from '../../grader/grading/grader.ts';
import {
  shownFailure,
  type Failure,
  type Grade,
  type LineResult,
  type ShownLine,
} from '../../grader/grading/results.ts';
import type { Replay } from '../../grader/replay/replay.ts';
import { isAsset } from '../../grader/submissions/asset-files.ts';
import { CODE, type Files } from '../../grader/submissions/files.ts';
import type { Submission } from '../../grader/submissions/find-submission.ts';
import { lineage, type Lab } from '../../project/lab-value.ts';
import { standingOf } from '../standing.ts';
import { waiting, type Answers, type Check, type CheckOrder, type TestName } from './panel-data.ts';

/** A save waits for the replay that is being recorded, so it is kept short. */
const REPLAY_FRAMES = 48;

/** The grader's side of the panel. It belongs on a thread of its own, which does one job at a time. */
export class Checker {
  /** By lab, the lines that its latest check has run. */
  private readonly latest = new Map<string, { grader: Grader; results: LineResult[] }>();
  /** A page that reloads during a check asks for the same one again. */
  private readonly replays = new WeakMap<Failure, Replay>();
  private readonly wantedReplays: (() => Promise<void>)[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  /** `aside` records a replay, which may come in the middle of a check and is no part of it. */
  constructor(
    private readonly seed: number,
    private readonly aside = (record: () => Promise<void>) => record(),
  ) {}

  /** Does a job once those before it have ended. */
  inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => {});
    return result;
  }

  /** `read` gives the work as it is when the check's turn has come. */
  check(
    read: () => Promise<[Grader, Submission]>,
    { first, onProgress, signal }: CheckOrder,
  ): Promise<Check> {
    return this.inTurn(async () => {
      const [grader, submission] = await read();
      signal.throwIfAborted();
      const results: LineResult[] = [];
      this.latest.set(grader.lab.id, { grader, results });
      const code = fingerprintOf(
        [...submission.files].filter(([path]) => isInGame(grader.lab, path)),
      );
      let lines = grader.rubric.lines.map(waiting);
      onProgress({ code, lines });
      const onLine = async (result: LineResult): Promise<void> => {
        results.push(result);
        lines = lines.map((line) => (line.id === result.id ? lineOf(result) : line));
        onProgress({ code, lines });
        await this.recordReplays();
      };
      const options = { seed: this.seed, first, onLine, signal };
      const grade = await grader.gradeSubmission(submission, options);
      signal.throwIfAborted();
      return checkOf(grader.lab, grade, submission.files);
    });
  }

  /** It doesn't wait for the end of a check, but only for that of the line under way. */
  failure(lab: string, name?: TestName): Promise<Answers['failure']> {
    const record = async (): Promise<Answers['failure']> => {
      const { grader, results } = this.latest.get(lab) ?? {};
      const line = results?.find(({ id }) => id === name?.line);
      const failure = line?.failures.find(({ test }) => test === name?.test);
      if (!failure || !grader) return null;
      const replay = this.replays.get(failure) ?? (await grader.replay(failure, REPLAY_FRAMES));
      this.replays.set(failure, replay);
      return { shown: shownFailure(failure, replay), moves: failure.moves };
    };
    return new Promise((resolve, reject) => {
      this.wantedReplays.push(() => record().then(resolve, reject));
      void this.inTurn(() => this.recordReplays());
    });
  }

  private async recordReplays(): Promise<void> {
    for (const record of this.wantedReplays.splice(0)) await this.aside(record);
  }
}

export function checkOf(lab: Lab, grade: Grade, files: Files): Check {
  return {
    ...grade,
    ...standingOf(lab, grade),
    lines: grade.lines.map(lineOf),
    work: fingerprintOf([...files]),
    diagram: checkDiagram(lab, files).summary,
  };
}

/** Whether a change to this file can win or break a line. */
function isInGame(lab: Lab, path: string): boolean {
  const [id, ...rest] = path.split('/');
  return (
    CODE.test(path) || lineage(lab).some((each) => each.id === id && isAsset(each, rest.join('/')))
  );
}

function lineOf(line: LineResult): ShownLine {
  const failures = line.failures.map((each) => ({ ...shownFailure(each), pictures: undefined }));
  return { ...line, failures };
}

function fingerprintOf(files: readonly [string, Uint8Array][]): string {
  const prints = files.map(([path, bytes]) => `${host.fingerprint(bytes)} ${path}`);
  return host.fingerprint(prints.toSorted().join());
}
