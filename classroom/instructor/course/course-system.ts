import type { Hold } from '../../grader/hold.ts';
import type { Entry } from '../../grader/submissions/entry.ts';
import type { Student } from '../results/outcome.ts';
import type { Row, Sheet } from './sheet.ts';

/** What the name of a file or folder at the top of a download says. */
export interface Upload extends Student {
  /** What the student called it. Empty for a folder that the system made. */
  readonly file: string;
  /** A number that is higher for each later upload, if the system gives one. */
  readonly serial?: number;
  /** When it was handed in, as an ISO time with no zone, if a download has every attempt. */
  readonly attempt?: string;
  /** It is the system's own note of an attempt, and no part of the work. */
  readonly isReceipt?: boolean;
  /** Why a person must confirm whose it is. */
  readonly doubt?: Hold;
}

/** People who are known already, from a gradebook or an earlier run. */
export interface KnownClass {
  /** Each one's name, by id. */
  readonly names?: ReadonlyMap<string, string>;
  /** With it, nobody else is in the class. */
  readonly gradebook?: {
    readonly names: ReadonlyMap<string, string>;
    /** Each group's members, by its name. */
    readonly groups: ReadonlyMap<string, readonly Person[]>;
  };
}

/** Somewhere that submissions come from, and grades go back to. */
export interface CourseSystem {
  readonly name: string;
  /** Whether its downloads and gradebooks share no id, so that a roster may have to join them. */
  readonly needsRoster?: boolean;
  /** Whose a file or folder is by its name alone, if this system named it. */
  uploadOf(this: void, top: string): Upload | undefined;
  /** A better `uploadOf`, where the rest of a download or the class can tell more. */
  uploadsIn?(entries: readonly Entry[], known: KnownClass): Promise<CourseSystem['uploadOf']>;
  /** The index of the row of headings, or -1 if the rows are not this system's export. */
  findHeadings(this: void, rows: readonly Row[]): number;
  open(sheet: Sheet): Export;
  /** The entry of feedback.zip that reaches a student, if any can. */
  feedbackFile(student: Student, report: Report): [name: string, bytes: Uint8Array] | undefined;
  readonly whereGradesGo: string;
  readonly whereFeedbackGoes: string;
}

/** A student's report as a page, and for where a page won't open. */
export interface Report {
  readonly html: string;
  text(this: void): string;
}

/** A system's gradebook, as it was exported. */
export interface Export {
  readonly people: readonly Person[];
  /** Whether it is one assignment's, so that its column needs no name. */
  readonly isOneAssignment?: boolean;
  /** What a cell that has no grade may hold, in lower case. */
  readonly blanks?: readonly string[];
  /** For a column of an assignment's grades, its heading less any number that the system adds. */
  titleOf(this: void, heading: string): string | undefined;
  /** The cell that says what a column is out of. */
  maximumOf(column: number): string | undefined;
  /** Whose grade it is, for a student whom this system's download names. */
  match(student: Student): Match;
  /** Why a cell can't take a score, as the heading of a list of such students. */
  refusal(person: Person, column: number, score: number): string | undefined;
  /** The columns that an import needs, to set the grades in this one. */
  columnsFor(column: number): number[];
  /** Why a 0 that is written may still not arrive, as the heading of a list of such students. */
  readonly zeroRisk?: string;
  /** The columns for a comment beside the grade in this one: its HTML, and any name of its format. */
  commentColumns?(column: number): number[];
  /** What the instructor should know. So many scores have `changed` since a file that the export doesn't show. */
  notes?(changed: number): string[];
  /** The text of a file to import, if that is not to be saved just as the export was. */
  textOf?(rows: readonly Row[]): string;
}

export interface Person {
  readonly row: Row;
  readonly id: string;
  /** A folder may be named after one of these too. */
  readonly otherIds: readonly string[];
  readonly name: string;
  readonly isLate?: boolean;
  /** In the system's own words: "2 hours 5 mins". */
  readonly lateBy?: string;
  readonly isDraft?: boolean;
  readonly section?: string;
}

export interface Match {
  /** More than one for a group, and none for a stranger. */
  readonly people: readonly Person[];
  /** Why a person must confirm it. */
  readonly doubt?: Pick<Hold, 'reason' | 'remedy'>;
}
