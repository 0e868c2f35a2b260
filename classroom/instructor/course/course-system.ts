import type { Hold } from '../../grader/hold.ts';
import type { Student } from '../results/outcome.ts';
import type { Row, Sheet } from './sheet.ts';

/** What the name of a file or folder at the top of a download says. */
export interface Upload extends Student {
  /** What the student called it. Empty for a folder that the system made. */
  readonly file: string;
  /** A number that is higher for each later upload, if the system gives one. */
  readonly serial?: number;
  /** Why a person must confirm whose it is. */
  readonly doubt?: Hold;
}

/** People who are known already, from a gradebook or an earlier run: each one's name, by id. */
export type KnownNames = ReadonlyMap<string, string>;

/** Somewhere that submissions come from, and grades go back to. */
export interface CourseSystem {
  readonly name: string;
  /** Whose a file or folder is, if this system named it. */
  uploadOf(this: void, top: string, known?: KnownNames): Upload | undefined;
  /** The index of the row of headings, or -1 if the rows are not this system's export. */
  findHeadings(this: void, rows: readonly Row[]): number;
  open(sheet: Sheet): Export;
  /** The entry of feedback.zip that reaches whoever uploaded these, if any can. */
  feedbackFile(
    uploads: readonly string[],
    report: Report,
  ): [name: string, bytes: Uint8Array] | undefined;
  readonly whereGradesGo: string;
  readonly whereFeedbackGoes: string;
}

/** A student's report as a page, and for where a page won't open. */
export interface Report {
  readonly html: string;
  text(): string;
}

/** A system's gradebook, as it was exported. */
export interface Export {
  readonly people: readonly Person[];
  /** Those that hold an assignment's grades. */
  readonly gradeColumns: readonly GradeColumn[];
  /** Whether it is one assignment's, so that its column needs no name. */
  readonly isOneAssignment: boolean;
  /** Whether the import passes over a row whose grade has changed since the export. */
  readonly skipsOldRows: boolean;
  /** Whether the import may take a 0 for no grade. */
  readonly dropsZeros: boolean;
  /** The index of a column whose text the student sees. */
  readonly commentColumn?: number;
  /** What the instructor should know about it, a sentence each. */
  readonly notes: readonly string[];
  /** The cell that says what a column is out of. */
  maximumOf(column: number): string | undefined;
  /** Whose grade it is, for a student whom this system's download names. */
  match(student: Student): Match;
  /** Why a cell can't take a score, as the heading of a list of such students. */
  refusal(person: Person, column: number, score: number): string | undefined;
  /** The columns that an import needs, to set the grades in this one. */
  columnsFor(column: number): number[];
}

export interface GradeColumn {
  readonly index: number;
  /** Its heading, less any number that the system adds. */
  readonly title: string;
}

export interface Person {
  readonly row: Row;
  readonly id: string;
  /** A folder may be named after one of these too. */
  readonly otherIds: readonly string[];
  readonly name: string;
  readonly isLate?: boolean;
  readonly isDraft?: boolean;
  readonly section?: string;
}

export interface Match {
  /** More than one for a group, and none for a stranger. */
  readonly people: readonly Person[];
  /** Why a person must confirm it. */
  readonly doubt?: string;
}
