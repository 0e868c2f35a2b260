import { Grader } from '../../grader/grading/grader.ts';
import { sum, type Grade } from '../../grader/grading/results.ts';
import type { Build, Pair, Side } from './pair.ts';

/** Every line of both rubrics, against both builds. This is what `--json` prints. */
export interface ScoreTable {
  readonly seed: number;
  /** The ids of the basic lines that the basic build earns and the extra build doesn't. */
  readonly broken: readonly string[];
  readonly rubrics: readonly RubricScores[];
}

export interface RubricScores extends Readonly<Record<Side, Total>> {
  readonly lab: string;
  readonly title: string;
  readonly max: number;
  readonly lines: readonly LineScores[];
}

/** The sum of a build's lines. Penalties for a missing README or diagram are left to `grade`. */
export interface Total extends Pick<Grade, 'status' | 'cause' | 'score'> {
  readonly holds: readonly string[];
}

/** What each build earns, or null if the grader failed. */
export interface LineScores extends Readonly<Record<Side, number | null>> {
  readonly id: string;
  readonly title: string;
  readonly points: number;
  readonly broken: boolean;
  /** For a broken line, its first failure. */
  readonly why?: string;
}

export async function scorePair(pair: Pair, seed: number): Promise<ScoreTable> {
  const rubrics = [await scoreOn('basic', pair, seed), await scoreOn('extra', pair, seed)];
  const lines = rubrics.flatMap((rubric) => rubric.lines);
  return { seed, broken: lines.filter(({ broken }) => broken).map(({ id }) => id), rubrics };
}

async function scoreOn(side: Side, pair: Pair, seed: number): Promise<RubricScores> {
  const { lab } = pair[side];
  const grader = await Grader.for(lab);
  const gradeOf = (build: Build): Promise<Grade> =>
    grader.gradeSubmission(build, { seed, solves: build.lab });
  const [basic, extra] = [await gradeOf(pair.basic), await gradeOf(pair.extra)];

  const lines = grader.rubric.lines.map(({ id, title, points, isPrivate }, index): LineScores => {
    const earnedIn = ({ status, lines: results }: Grade): number | null =>
      status === 'error' ? null : (results[index]?.earned ?? 0);
    const scores = { id, title, points, basic: earnedIn(basic), extra: earnedIn(extra) };
    const [failure] = extra.lines[index]?.failures ?? [];
    if (side !== 'basic' || scores.basic !== points || !failure) {
      return { ...scores, broken: false };
    }
    const why = isPrivate ? 'A private test fails.' : `${failure.test}: ${failure.message}`;
    return { ...scores, broken: true, why };
  });
  const { max } = grader.rubric;
  return {
    lab: lab.id,
    title: lab.title,
    max,
    basic: totalOf(basic),
    extra: totalOf(extra),
    lines,
  };
}

function totalOf({ status, cause, lines, holds }: Grade): Total {
  const score = status === 'error' ? null : sum(lines.map(({ earned }) => earned));
  return { status, cause, score, holds: holds.map(({ reason }) => reason) };
}
