import type { Hold } from '../hold.ts';
import type { Submission } from '../submissions/find-submission.ts';
import { firstFew } from './first-few.ts';
import type { Failure, ShownFailure, ShownGrade } from './results.ts';

/** The kinds of failure that may be no fault of the student's. */
const HELD_KINDS: Partial<Record<Failure['kind'], Pick<Hold, 'reason' | 'remedy'>>> = {
  shape: {
    reason: 'What the code returns does not have the shape that the contract asks for',
    remedy: 'Play the game, and set each of these lines',
  },
  evidence: {
    reason: 'The feature works, but the grader did not see the pattern that is asked for',
    remedy: 'Read the source, and set the points of each line that is named',
  },
  slow: {
    reason: 'The code is too slow for the grader, though each call of it came to an end',
    remedy: 'Play the game, and set each of these lines',
  },
  stuck: {
    reason: 'A test was stopped by the wall clock, and not by its budget of steps',
    remedy: 'Grade again, or play the game and set each of these lines',
  },
};

const LIMITS: readonly Failure['kind'][] = ['limit', 'memory', 'recursion'];
const MAX_NAMED = 3;

const REMEDIES = {
  ungradable: 'Ask for a new zip',
  error: 'Mend the rubric and grade again. If you give points yourself, that is the score',
};

export function holdsOnResult({
  status,
  cause = '',
  lines: results,
}: Pick<ShownGrade, 'status' | 'cause' | 'lines'>): Hold[] {
  if (status !== 'graded') return [{ kind: status, reason: cause, remedy: REMEDIES[status] }];
  const doubts = Object.entries(HELD_KINDS).flatMap(([kind, { reason, remedy }]) => {
    const lines = results
      .filter(({ failures }) => failures.some((failure) => failure.kind === kind))
      .map(({ id }) => id);
    return lines.length > 0
      ? { kind, reason: `${reason}: ${lines.join(', ')}.`, remedy, lines }
      : [];
  });
  return [...doubts, ...holdsOnLimits(results)];
}

/** A game that is right in every rule may still meet one. */
function holdsOnLimits(results: ShownGrade['lines']): Hold[] {
  const isLimit = ({ kind }: ShownFailure): boolean => LIMITS.includes(kind);
  const lines = results.filter(({ failures }) => failures.some(isLimit)).map(({ id }) => id);
  const causes = results
    .flatMap(({ failures }) => failures.filter(isLimit))
    .map(({ message, place }) => (place ? `${message} (${place})` : message));
  if (lines.length === 0) return [];
  const reason = `The game met a limit, or a file that can't be used: ${firstFew([...new Set(causes)], MAX_NAMED).join(' ')}`;
  const remedy = 'Ask for a mended zip, or read the source and set each line that it lost';
  return [{ kind: 'limit', reason, remedy, lines }];
}

/** All that holds a submission's grade: how it was handed in, and how its tests went. */
export function holdsOf({ holds, editedFramework = [] }: Submission, grade: ShownGrade): Hold[] {
  const hasFailed =
    grade.status === 'ungradable' || grade.lines.some(({ failures }) => failures.length > 0);
  if (!hasFailed || editedFramework.length === 0) return [...grade.holds, ...holds];
  const reason = `The game fails with the framework as it was handed out, and the student's copy differs: ${firstFew([...new Set(editedFramework)], MAX_NAMED).join(', ')}.`;
  const remedy = "Ask for a zip that has that code in the lab's src/";
  return [{ kind: 'framework', reason, remedy }, ...grade.holds, ...holds];
}
