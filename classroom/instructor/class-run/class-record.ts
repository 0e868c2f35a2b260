// What a class's folder keeps in .records/, from one run to the next.
import type { Hold } from '../../grader/hold.ts';
import type { Written } from '../course/filling.ts';
import { digestOf } from '../reports/file-names.ts';
import type { History } from '../results/decisions.ts';
import type { Student } from '../results/outcome.ts';
import type { Assessment } from './assessor.ts';

export const RECORDS = '.records';

/** It is written with the class's page, so it tells what a person can have seen. */
export const CLASS_RECORD = `${RECORDS}/class.json`;

export interface ClassRecord {
  /** The name of the course system whose ids the students have. */
  readonly system?: string;
  /** It is one student's work, graded by itself. */
  readonly isSingle: boolean;
  readonly students: readonly StudentRecord[];
  readonly written: Written;
}

export interface StudentRecord extends Student {
  /** The name of their report, and of their folder of sources. */
  readonly file: string;
  /** The name of the download that they were last in. */
  readonly from?: string;
  readonly labs: Readonly<Record<string, History>>;
}

/** One student's automatic grade on one lab. It is written as soon as it is known. */
export interface GradeRecord {
  /** The fingerprint of the work. */
  readonly submission: string;
  /** Those of the lab with its seed, and of the tool. A grade that another try might change has no tool. */
  readonly rubric?: string;
  readonly tool?: string;
  readonly assessment: Assessment;
  /** The assessment's own, and those about how the work was handed in. */
  readonly holds: readonly Hold[];
  /** It is an extra lab that the student left out. */
  readonly isLeftOut: boolean;
}

export function gradeRecordPath(student: string, lab: string): string {
  return `${RECORDS}/${digestOf(student)}-${lab}.json`;
}
