// What a class's folder keeps in .records/, from one run to the next.
import type { Hold } from '../../grader/hold.ts';
import type { Receipt } from '../../grader/submissions/receipt.ts';
import type { Age } from '../course/authors.ts';
import type { Extension } from '../course/extensions.ts';
import type { Written } from '../course/filling.ts';
import type { RosterEntry } from '../course/git-roster.ts';
import type { GradebookOptions } from '../course/gradebook.ts';
import type { Deadline } from '../course/times.ts';
import { digestOf } from '../reports/file-names.ts';
import type { Automatic } from '../results/decisions.ts';
import type { LabLines, Outcome, SimilarPair, Student } from '../results/outcome.ts';
import type { History } from '../results/rulings.ts';
import type { Assessment } from './assessor.ts';

export const RECORDS = '.records';

/** It is written with the class's page, so it tells what a person can have seen. */
export const CLASS_RECORD = `${RECORDS}/class.json`;
/** It is there from the start of a run to its end. */
export const UNFINISHED = `${RECORDS}/unfinished`;
/** It is there from the start of an export at the desk to its end. */
export const EXPORTING = `${RECORDS}/exporting`;
/** Copies of the files that the class was last given. */
export const KEPT_GRADEBOOK = `${RECORDS}/gradebook.csv`;
export const KEPT_GROUPS = `${RECORDS}/groups.csv`;

export interface ClassRecord {
  /** The name of the course system whose ids the students have. */
  readonly system?: string;
  /** It is one student's work, graded by itself. */
  readonly isSingle: boolean;
  readonly students: readonly StudentRecord[];
  readonly written: Written;
  /** The fingerprint of the decisions that were exported. */
  readonly decisions?: string;
  /** The fingerprint of the feedback.zip that was written last. */
  readonly feedback?: string;
  /** How many marks each marker's file had. */
  readonly marks?: Readonly<Record<string, number>>;
  /** A folder of version 1 has none until it is graded again. */
  readonly run?: RunRecord;
}

export type GradedRecord = ClassRecord & { readonly run: RunRecord };

/** What the last run was told, so that the class can be marked and exported without it. */
export interface RunRecord {
  /** The lab that was asked for comes last. */
  readonly labs: readonly LabLines[];
  readonly seed: number;
  readonly similar: readonly SimilarPair[];
  /** What it had to say about the download. */
  readonly notes: readonly string[];
  readonly gradebook?: Pick<GradebookOptions, 'columns'>;
  /** Version 2 kept none. */
  readonly options?: ClassOptions;
}

/** Those that count until they are changed or cleared. */
export interface ClassOptions extends Term {
  readonly column?: string;
  readonly prefix?: string;
  /** The whole paths of earlier classes' folders. */
  readonly earlier?: readonly string[];
  readonly roster?: readonly RosterEntry[];
  readonly fillBasic?: boolean;
}

export interface Term {
  readonly due?: Deadline;
  readonly extensions?: readonly Extension[];
  /** The commit or attempt to grade whatever the deadline, by the student's id. */
  readonly taken?: Readonly<Record<string, string>>;
  readonly privateReasons?: boolean;
}

/** How a student's work was chosen among their commits or attempts. */
export interface Timing {
  /** The deadline and the `--take` that it was chosen by. */
  readonly rule: string;
  /** The commits or attempts that any download has had, each with an ISO time. */
  readonly seen: Readonly<Record<string, string>>;
  readonly holds: readonly Hold[];
  readonly looks: readonly string[];
  /** Why a 0 is to be held, as the work may lie elsewhere. */
  readonly holdOnZero?: Hold;
}

export interface StudentRecord extends Student, Pick<Outcome, 'seesPrivate'> {
  readonly timing?: Timing;
  /** Whether their folder was a git repository, which can take their feedback. */
  readonly isClone?: boolean;
  /** The name of their report, and of their folder of sources. */
  readonly file: string;
  /** The names of their files and folders in the download that they were last in. */
  readonly folders?: readonly string[];
  /** The fingerprint of the class's download that they were last in. Version 2 kept its name. */
  readonly from?: string;
  /** Those of all that they have been in, in the order in which each was first graded. */
  readonly downloads?: readonly string[];
  /** Why a person must confirm whose work it is. */
  readonly doubt?: Hold;
  /** The ids that they had before, each with the fingerprints of their work at the time. */
  readonly formerIds?: Readonly<Record<string, readonly string[]>>;
  readonly labs: Readonly<Record<string, History>>;
  /** Their automatic grade on each lab, without replays. It comes with the class's `run`. */
  readonly grades?: Readonly<Record<string, Automatic & Pick<GradeRecord, 'isLeftOut'>>>;
}

/** What is known of the order in which a student's work on one lab came. */
export interface Attempts {
  /** The fingerprints of work that later work has replaced. */
  readonly replaced?: readonly string[];
  /** How often such work has come back. */
  readonly returns?: number;
  readonly latest?: { readonly work: string; readonly age?: Age };
}

/** One student's automatic grade on one lab. It is written as soon as it is known. */
export interface GradeRecord extends Attempts {
  /** The fingerprint of the work. */
  readonly submission: string;
  /** Those of the lab with its seed, and of the tool. A grade that another try might change has no tool. */
  readonly rubric?: string;
  readonly tool?: string;
  readonly assessment: Assessment;
  /** The assessment's own, and those about how the work was handed in. */
  readonly holds: readonly Hold[];
  readonly receipt?: Receipt;
  /** It is an extra lab that the student left out. */
  readonly isLeftOut: boolean;
}

export function gradeRecordPath(student: string, lab: string): string {
  return `${RECORDS}/${digestOf(student)}-${lab}.json`;
}
