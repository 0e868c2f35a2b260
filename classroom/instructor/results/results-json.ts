import { maxOf, type ShownLine } from '../../grader/grading/results.ts';
import {
  totalOf,
  type AppliedOverride,
  type HandIn,
  type LabLines,
  type Outcome,
  type Part,
  type SimilarPair,
} from './outcome.ts';
import { groupsOf, type SimilarGroup } from './similar-groups.ts';

const VERSION = 1;

interface LabResult extends Omit<Part, 'lines' | 'isAbsent' | 'overrides' | 'work' | 'questions'> {
  readonly lines: readonly Pick<ShownLine, 'id' | 'title' | 'points' | 'earned' | 'failures'>[];
  readonly absent: boolean;
  readonly overrides: readonly (Omit<AppliedOverride, 'isStale'> & { stale: boolean })[];
}

interface StudentResult extends LabResult, Partial<Omit<HandIn, 'text'>> {
  readonly student: string;
  readonly id: string;
  readonly late: boolean;
  /** The same student's grades on the labs that this one builds on, and the sum of all. */
  readonly buildsOn?: readonly LabResult[];
  readonly total?: number | null;
}

/** results.json, and what `--json` prints. */
export interface Results {
  readonly version: typeof VERSION;
  readonly lab: string;
  readonly max: number;
  readonly seed: number;
  readonly submissions: readonly StudentResult[];
  /** The closest first. */
  readonly similar: readonly SimilarPair[];
  /** Where those pairs join three or more. */
  readonly similarGroups: readonly Omit<SimilarGroup, 'pairs'>[];
}

/** The lab that was asked for comes last. */
export function classResults(
  labs: readonly LabLines[],
  seed: number,
  outcomes: readonly Outcome[],
  similar: readonly SimilarPair[] = [],
): Results {
  const submissions = outcomes.flatMap((outcome) => {
    const buildsOn = outcome.parts.map(labResultOf);
    const own = buildsOn.pop();
    const sums = buildsOn.length > 0 && { buildsOn, total: totalOf(outcome) };
    const { name: student, id, isLate: late } = outcome;
    const { commit, time, due, later } = outcome.handIn ?? {};
    const when = later && { commit, time, due, later };
    return own ? [{ student, id, late, ...when, ...own, ...sums }] : [];
  });
  const similarGroups = groupsOf(similar)
    .filter(({ students }) => students.length > 2)
    .map(({ students, common }) => ({ students, common }));
  const { lab, lines = [] } = labs.at(-1) ?? {};
  return {
    version: VERSION,
    lab: lab?.id ?? '',
    max: maxOf(lines),
    seed,
    submissions,
    similar,
    similarGroups,
  };
}

function labResultOf(part: Part): LabResult {
  const { lab, max, status, cause, score, tier, holds, looks, penalties, isAbsent: absent } = part;
  const overrides = part.overrides.map(({ isStale: stale, ...row }) => ({ ...row, stale }));
  const lines = part.lines.map(({ id, title, points, earned, failures }) => ({
    id,
    title,
    points,
    earned,
    failures,
  }));
  return {
    lab,
    max,
    status,
    cause,
    absent,
    score,
    tier,
    holds,
    unmarked: part.unmarked,
    looks,
    overrides,
    comments: part.comments,
    penalties,
    lines,
  };
}
