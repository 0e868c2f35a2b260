import type { Hold } from '../hold.ts';
import type { Submission } from '../submissions/find-submission.ts';
import type { Failure, ShownGrade } from './results.ts';

/** The kinds of failure that may be no fault of the student's. */
const HELD_KINDS: Partial<Record<Failure['kind'], Pick<Hold, 'reason' | 'remedy'>>> = {
  shape: {
    reason: 'What the code returns does not have the shape that the contract asks for',
    remedy: 'Play the game, and set each of these lines',
  },
  evidence: {
    reason: 'What the line tests was seen to happen, but not through the pattern',
    remedy: 'Read the source, and set each of these lines',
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
  return Object.entries(HELD_KINDS).flatMap(([kind, { reason, remedy }]) => {
    const lines = results
      .filter(({ failures }) => failures.some((failure) => failure.kind === kind))
      .map(({ id }) => id);
    return lines.length > 0
      ? { kind, reason: `${reason}: ${lines.join(', ')}.`, remedy, lines }
      : [];
  });
}

/** All that holds a submission's grade: how it was handed in, and how its tests went. */
export function holdsOf({ files, holds, additions = [] }: Submission, grade: ShownGrade): Hold[] {
  const failures = grade.lines.flatMap((line) => line.failures);
  const places = [grade.cause, ...failures.map(({ place }) => place)].join('\n');
  const failedCode = [...places.matchAll(/labs\/(.+?):(\d+)/g)].flatMap(([, path = '', line]) => {
    const text = new TextDecoder().decode(files.get(path));
    return text.split('\n')[Number(line) - 1]?.match(/\w+/g) ?? [];
  });
  const hasFailed = failures.length > 0 || grade.status === 'ungradable';
  const missed = additions.filter(
    ({ name, isAmbiguous }) => !isAmbiguous || failedCode.includes(name),
  );
  if (!hasFailed || missed.length === 0) return [...grade.holds, ...holds];
  const names = missed.map(({ name, file }) => `${name} in ${file}`).join(', ');
  const reason = `The game uses what was added to the student's copy of the framework, and the grader uses its own: ${names}.`;
  const remedy = "Ask for a zip that has that code in the lab's src/";
  return [{ kind: 'framework', reason, remedy }, ...grade.holds, ...holds];
}
