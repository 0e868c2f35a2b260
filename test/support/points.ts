import { Rubric } from '../../classroom/grader/grading/rubric.ts';

/** A lab's full marks, and `of(...ids)` for what some of its lines are worth together. */
export async function pointsIn(lab) {
  const { lines, max } = await Rubric.load(lab);
  const of = (...ids) =>
    ids.reduce((total, id) => total + lines.find((line) => line.id === id).points, 0);
  return { max, of };
}
