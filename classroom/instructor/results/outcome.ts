import { sum, type ShownGrade } from '../../grader/grading/results.ts';
import type { Hold } from '../../grader/hold.ts';
import type { Line } from '../../grader/rubric/line.ts';
import type { Lab } from '../../project/lab.ts';
import type { Place, Wording } from './marks.ts';

export interface Student {
  /** The course system's id, or else the name of their folder or zip. */
  readonly id: string;
  readonly name: string;
  readonly isLate: boolean;
  readonly section?: string;
  /** For one who is known from a roster, what else a gradebook may call them. */
  readonly otherIds?: readonly string[];
  /** The names that the course system gave their files or folders. */
  readonly uploads?: readonly string[];
  readonly handIn?: HandIn;
}

/** Which of a student's commits or attempts was graded. Its times are ISO 8601. */
export interface HandIn {
  readonly commit?: string;
  /** The commit's or the attempt's. */
  readonly time?: string;
  /** Their own deadline. */
  readonly due?: string;
  /** The same in words, for the student. */
  readonly text: string;
  /** The work that came after it, each as `--take` names it. */
  readonly later: readonly string[];
}

/** Two submissions that have much code in common. */
export interface SimilarPair {
  readonly students: readonly [id: string, id: string];
  /** How much of the smaller one's own code is in both, from 0 to 1. */
  readonly share: number;
  /** How many fingerprints that is. */
  readonly shared: number;
  /** What they share is code that most of a class has. */
  readonly common?: boolean;
}

export interface LabLines {
  readonly lab: Omit<Lab, 'folder'>;
  readonly lines: readonly Line[];
}

export interface AppliedOverride {
  readonly line: string;
  readonly points: number;
  readonly reason: string;
  /** It was written about other work, or another automatic result, and so doesn't count. */
  readonly isStale: boolean;
  /** The marker, and when they decided. A row of overrides.csv has neither. */
  readonly by?: string;
  readonly at?: string;
}

/** What a person wrote for the student to read. */
export interface Comment {
  readonly text: string;
  /** What it adds to the score. */
  readonly points?: number;
  /** How those points came about, if as a percentage: "−10% of the score". */
  readonly share?: string;
  /** The id of the line or penalty that it is about. */
  readonly line?: string;
  readonly place?: Place;
}

/** A hold that nobody has answered. */
export interface Question extends Hold {
  /** What a release must name to end it. Missing if no release can. */
  readonly keys?: readonly string[];
  /** The ids of the marks that it is about. */
  readonly marks?: readonly string[];
  /** The rows of overrides.csv that it is about, if a mark on their line can take their place. */
  readonly rows?: readonly (Pick<AppliedOverride, 'line' | 'points' | 'reason'> & { id: string })[];
}

/** What each penalty is for. */
export const PAPERWORK: Readonly<Record<string, string>> = { uml: 'diagram', readme: 'README' };

/** A student's grade on one lab, after any overrides. */
export interface Part extends Omit<ShownGrade, 'holds'> {
  readonly lab: string;
  readonly max: number;
  /** They did the lab that it builds on, and left this one out. */
  readonly isAbsent: boolean;
  /** The fingerprint of what they handed in. */
  readonly work: string;
  readonly questions: readonly Question[];
  /** The ids of the lines that a person has yet to mark. */
  readonly unmarked: readonly string[];
  /** Both of those in words, with remedies, for the instructor. With any, it is not exported. */
  readonly holds: readonly string[];
  /** What a person might look at, though the grade counts. */
  readonly looks: readonly string[];
  readonly overrides: readonly AppliedOverride[];
  readonly comments: readonly Comment[];
}

export interface Outcome extends Student {
  /** The name of their report, and of their folder of sources. */
  readonly file: string;
  /** Whether their report says why a private line failed. */
  readonly seesPrivate?: boolean;
  /** The lab that was asked for comes last, after any that it builds on. */
  readonly parts: readonly Part[];
}

export function totalOf({ parts }: { parts: readonly Pick<Part, 'score'>[] }): number | null {
  const scores = parts.flatMap(({ score }) => score ?? []);
  return scores.length < parts.length ? null : rounded(sum(scores));
}

/** So that 0.1 + 0.2 is 0.3 in a gradebook. */
export function rounded(points: number, decimals = 4): number {
  return Number(points.toFixed(decimals));
}

export function signed(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}

export function amountText({ amount, unit }: Omit<Wording, 'text'>): string {
  return unit === 'points' ? signed(amount) : `${signed(amount)}% of the ${unit}`;
}

/** A comment as plain text, with its points and what it is about. */
export function commentText({ text, points, share, line, place }: Comment): string {
  const where = place ? `${place.path}:${place.line}` : line;
  const cost =
    points === undefined ? '' : ` (${[signed(points), ...(share ? [share] : [])].join(', ')})`;
  return `${where ? `${where}: ` : ''}${text}${cost}`;
}

export function labelOf({ id, name }: Pick<Student, 'id' | 'name'>): string {
  return name === id ? name : `${name} (${id})`;
}

/** A note for the instructor that lists these, or none if there are none. */
export function listed(what: string, names: readonly string[]): string[] {
  return names.length > 0 ? [`${what}: ${names.join('; ')}.`] : [];
}

const { compare: inOrder } = new Intl.Collator('en', { numeric: true });

export function byName(a: Student, b: Student): number {
  return inOrder(a.name, b.name) || inOrder(a.id, b.id);
}
