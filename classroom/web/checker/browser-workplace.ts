import type { LiveDiagram, ViewerData } from '../../../uml/viewer/viewer-data.ts';
import type { Files } from '../../grader/submissions/files.ts';
import type { Lab } from '../../project/lab-value.ts';
import type { CourseStep } from '../../student/lesson-data.ts';
import type { Workplace } from '../../student/panel/live-check.ts';
import type { Course } from '../course.ts';
import type { Game } from './game-code.ts';

/** What the page knows or does, and the checker doesn't. */
export interface Surroundings {
  /** The student's files as they are now. Those of other labs may be among them. */
  files(): Files;
  steps(): readonly CourseStep[];
  typeErrors(): Promise<readonly string[]>;
  /** Gets the zip to hand in. Its diagrams are drawn for it alone, and change no file. */
  onPacked(name: string, zip: Uint8Array): void;
}

/** A lab in a browser. */
export declare class BrowserWorkplace implements Workplace {
  constructor(course: Course, lab: Lab, page: Surroundings);
  about: Workplace['about'];
  check: Workplace['check'];
  answer: Workplace['answer'];
  typeErrors: Workplace['typeErrors'];
  /** Never waits for a check. If the code doesn't build, it throws why, with the place. */
  game(): Promise<Game>;
  viewerData(): Promise<ViewerData>;
  stateDiagrams(): Promise<LiveDiagram[]>;
}
