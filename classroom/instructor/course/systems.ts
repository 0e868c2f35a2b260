import { BLACKBOARD } from './blackboard.ts';
import { BRIGHTSPACE } from './brightspace.ts';
import { CANVAS } from './canvas.ts';
import type { CourseSystem } from './course-system.ts';
import { MOODLE } from './moodle.ts';

/** A file's name that two of them could have made is the earlier one's. */
export const SYSTEMS: readonly CourseSystem[] = [MOODLE, BRIGHTSPACE, BLACKBOARD, CANVAS];

/** The same for a gradebook's headings. The last takes those of any language. */
export const BY_HEADINGS: readonly CourseSystem[] = [BRIGHTSPACE, BLACKBOARD, CANVAS, MOODLE];
