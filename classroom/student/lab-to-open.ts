import { readRecord } from '../project/handout-record.ts';
import { allLabs, allLessons, findLabs } from '../project/lab.ts';
import { LESSONS } from '../project/lesson.ts';
import { projectPath } from '../project/paths.ts';
import { DEFAULT_SEED } from '../project/seed.ts';
import { firstUnfinished, isFinished } from './course.ts';
import { workOn } from './current-lab.ts';

/** What `arcade play` opens. "lessons", or a project with nothing else, is the first unfinished one. */
export async function labToOpen(name: string | undefined): Promise<string | undefined> {
  const hasOnlyLessons = allLabs().length === 0 && allLessons().length > 0;
  if (name === undefined ? !hasOnlyLessons : name !== LESSONS) return name;
  const lessons = findLabs(LESSONS);
  if (!readRecord(projectPath())) {
    console.log('Here the lessons are solved already. To work through them, make a handout:');
    console.log('  arcade handout lessons --out <folder>');
    return lessons[0]?.id;
  }
  // The cache may have been deleted, and a clone has none. The work itself tells what is finished.
  for (const lesson of lessons.filter((each) => !isFinished(each))) {
    if (workOn(lesson).length === 0) break;
    const { Grader } = await import('../grader/grading/grader.ts');
    const { gradeOwnWork } = await import('./check.ts');
    await gradeOwnWork(await Grader.for(lesson), { seed: DEFAULT_SEED });
    if (!isFinished(lesson)) break;
  }
  return firstUnfinished().id;
}
