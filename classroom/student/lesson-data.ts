// What the panel shows of lessons. It needs no disk, so any workplace can give it.
import type { ShownGrade } from '../grader/grading/results.ts';
import { SCRIPT, type Files } from '../grader/submissions/files.ts';
import type { Lab } from '../project/lab-value.ts';
import { PICTURES, solutionOf } from '../project/lesson.ts';
import { textOf } from '../project/text.ts';

/** One of the lessons that the student has. */
export interface CourseStep {
  readonly id: string;
  readonly title: string;
  /** That of its page. */
  readonly address: string;
  readonly isFinished: boolean;
}

export interface LessonData {
  /** The SVG of each diagram that its text shows, by the file's name. */
  readonly pictures: Readonly<Record<string, string>>;
  /** The two solutions' code, by paths such as 'src/index.ts'. */
  readonly ours: Readonly<Record<string, string>>;
  readonly theirs: Readonly<Record<string, string>>;
}

export function lessonData(lab: Lab, work: Files): LessonData {
  const pictures = [...lab.files].filter(([path]) => path in PICTURES);
  const code = [...work].filter(([path]) => path.startsWith(`${lab.id}/src/`) && SCRIPT.test(path));
  return {
    pictures: Object.fromEntries(pictures.map(([path, bytes]) => [path, textOf(bytes)])),
    ours: solutionOf(lab),
    theirs: Object.fromEntries(
      code.map(([path, bytes]) => [path.slice(lab.id.length + 1), textOf(bytes)]),
    ),
  };
}

export function isFinishedBy({ status, lines }: ShownGrade): boolean {
  return status === 'graded' && lines.every(({ failures }) => failures.length === 0);
}
