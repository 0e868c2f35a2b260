// How far a student has come through the lessons. One that was finished stays so, whatever they try next.
import { existsSync } from 'node:fs';
import type { ShownGrade } from '../grader/grading/results.ts';
import { allLessons, findLabs, type Lab } from '../project/lab.ts';
import { LESSONS } from '../project/lesson.ts';
import { cachePath } from '../project/paths.ts';
import { writeFile } from '../project/write-files.ts';
import { isFinishedBy, type CourseStep } from './lesson-data.ts';

export function isFinished({ id }: Lab): boolean {
  return existsSync(cachePath('finished', id));
}

/** Call it with each grade of the whole rubric. */
export function noteGrade(lab: Lab, grade: ShownGrade): void {
  if (lab.lesson && isFinishedBy(grade)) writeFile(cachePath('finished', lab.id), '');
}

/** After the last, it stays the last. */
export function firstUnfinished(): Lab {
  return findLabs(LESSONS).reduce((found, next) => (isFinished(found) ? next : found));
}

export function course(): CourseStep[] {
  return allLessons().map((lesson) => ({
    id: lesson.id,
    title: lesson.title,
    address: `/${encodeURIComponent(lesson.id)}/`,
    isFinished: isFinished(lesson),
  }));
}
