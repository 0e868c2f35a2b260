import { maxOf, shownFailure, type Grade } from '../grader/grading/results.ts';
import type { Lab } from '../project/lab.ts';

/**
 * What `grade --json` prints for the lab's folder. That command is in no handout, and a test holds
 * the two to the same output. A student has no reference to be compared with.
 */
export function ownResults(lab: Lab, seed: number, grade: Grade): object {
  const { status, cause, score, tier, penalties, diagramLook } = grade;
  const max = maxOf(grade.lines);
  const unmarked = grade.lines.filter(({ isManual }) => isManual).map(({ id }) => id);
  const holds = [
    ...grade.holds.map(({ reason, remedy }) => `${reason} ${remedy}, or add a "release" row.`),
    ...(unmarked.length > 0 ? [`A person has yet to mark: ${unmarked.join(', ')}.`] : []),
  ];
  const looks = [
    ...grade.lines.flatMap(({ id, look, earned }) => (look && earned > 0 ? `${id}: ${look}` : [])),
    ...(diagramLook ? [`uml: ${diagramLook}`] : []),
  ];
  const lines = grade.lines.map(({ id, title, points, earned, failures }) => ({
    id,
    title,
    points,
    earned,
    failures: failures.map((failure) => shownFailure(failure)),
  }));
  const who = { student: lab.id, id: lab.id, late: false };
  const result = { lab: lab.id, max, status, cause, absent: false, score, tier, holds, unmarked };
  const rest = { looks, overrides: [], comments: [], penalties, lines };
  const submissions = [{ ...who, ...result, ...rest }];
  return { version: 1, lab: lab.id, max, seed, submissions, similar: [], similarGroups: [] };
}
