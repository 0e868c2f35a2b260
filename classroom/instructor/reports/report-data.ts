// What the pages in pages/ are given. A student's pages get nothing about anyone else.
import { causeForStudent, forStudent } from '../../grader/grading/results.ts';
import type { Outcome, Part, Student } from '../results/outcome.ts';
import type { Playable } from '../../grader/pages/game-frame.ts';

/** The script that all the review pages share, and the global in which it leaves each lab's frame. */
export const FRAME = { file: 'game-frame.js', global: 'arcadeFrame' };

/** A grade as its student may see it. `holds` says nothing of markers, or of other students. */
export interface ReportPart extends Omit<Part, 'work' | 'questions' | 'looks' | 'overrides'> {
  readonly title: string;
  readonly readme?: string;
  /** The ids of the lines and penalties that a person has set. */
  readonly set: readonly string[];
}

export interface ReportData extends Student {
  readonly parts: readonly ReportPart[];
}

export interface ShownClass {
  readonly name: string;
  /** Its first and last lines. */
  readonly span: [from: number, to: number];
  /** With what it extends and implements. */
  readonly heading: string;
}

/** A file that a student handed in. One that is too large to show has neither text nor bytes. */
export interface Exhibit {
  readonly path: string;
  readonly text?: string;
  /** Its bytes or, if it is PlantUML and so has `text`, those of its drawing. */
  readonly base64?: string;
  /** For an SVG, the text of the .puml beside it, which has no exhibit of its own. */
  readonly plantUml?: string;
  /** Those of a source file, where a held line may ask about them. */
  readonly classes?: readonly ShownClass[];
  /** Why its PlantUML can't be drawn. */
  readonly problem?: string;
}

/** A line of the basic lab that an extra build fails. */
export interface BrokenLine {
  readonly id: string;
  readonly title: string;
  readonly why: string;
}

export interface ReviewPart extends Part, Pick<ReportPart, 'title' | 'readme'> {
  /** For an extra build that ran on the basic rubric: the lines that only the basic build passes. */
  readonly broken?: readonly BrokenLine[];
  readonly sources: readonly Exhibit[];
  readonly diagrams: readonly Exhibit[];
  /** The README and other notes, if a diagram is written out in them. */
  readonly notes?: readonly Exhibit[];
  /** How the names in the diagram agree with the code. */
  readonly diagramSummary?: string;
  readonly game?: Playable | string;
}

/** What a review page has of the work itself. Its lines have the replays. */
export type Exhibits = Omit<ReviewPart, keyof Part> & Pick<Part, 'lab' | 'lines'>;

export function withGrade(exhibits: Exhibits, part: Part): ReviewPart {
  const lines = part.lines.map((line) => ({
    ...line,
    failures: exhibits.lines.find(({ id }) => id === line.id)?.failures ?? line.failures,
  }));
  // JSON leaves out what is undefined, and an earlier tier must not show through.
  return { ...exhibits, ...part, tier: part.tier, cause: part.cause, lines };
}

/** Holds of these kinds name markers, classmates or the rubric's insides. */
const PRIVATE = [
  'same-student',
  'name',
  'override',
  'disagreement',
  'crossed',
  'mark',
  'error',
  'earlier',
  'pages',
  'extension',
];

/** What a student is told. Nothing gets in but what is named here. */
export function reportPartOf(part: ReviewPart, seesPrivate = false): ReportPart {
  const { lab, title, max, isAbsent, status, score, tier, readme } = part;
  const { lines, penalties, unmarked, comments } = part;
  const holds = part.questions.map(({ kind, reason }) =>
    PRIVATE.includes(kind) ? 'The score is not final.' : reason,
  );
  return {
    lab,
    title,
    max,
    isAbsent,
    status,
    cause: causeForStudent(part),
    score,
    tier,
    readme,
    penalties,
    unmarked,
    comments,
    lines: lines.map((line) => (seesPrivate ? { ...line, guide: undefined } : forStudent(line))),
    holds: [...new Set(holds)],
    set: part.overrides.filter(({ isStale }) => !isStale).map(({ line }) => line),
  };
}

export interface ReviewData extends Student, Pick<Outcome, 'seesPrivate'> {
  readonly file: string;
  readonly parts: readonly ReviewPart[];
}

export interface RowPart extends Pick<
  Part,
  'score' | 'tier' | 'unmarked' | 'looks' | 'isAbsent' | 'status'
> {
  /** Without the one for lines that are unmarked. */
  readonly holds: readonly string[];
  readonly isOverridden: boolean;
  /** For each line that was not passed, the share of its points that it lost, from 0 to 1. */
  readonly lost: Readonly<Record<string, number>>;
}

export interface Row extends Student {
  readonly file: string;
  readonly total: number | null;
  /** At the desk: who is to mark it, and who has decided anything about the work as it is now. */
  readonly assigned?: string;
  readonly markers?: readonly string[];
  /** At the desk: how late the work is, in words, if that is known. */
  readonly lateBy?: string;
  readonly parts: readonly RowPart[];
}

/** In the order in which a marker takes them. */
const STAGES = ['held', 'look', 'unmarked', 'unread', 'done'] as const;
export type Stage = (typeof STAGES)[number];

export function stageOf({ parts, markers = [] }: Row): Stage {
  if (parts.some(({ holds }) => holds.length > 0)) return 'held';
  if (parts.some(({ looks }) => looks.length > 0)) return 'look';
  if (parts.some(({ unmarked }) => unmarked.length > 0)) return 'unmarked';
  return markers.length > 0 ? 'done' : 'unread';
}

/** Whether their grade stays out of the gradebook until a person has answered or marked something. */
export function isWaiting({ parts }: Row): boolean {
  return parts.some(({ holds, unmarked }) => holds.length + unmarked.length > 0);
}

export function inQueueOrder(rows: readonly Row[]): Row[] {
  return STAGES.flatMap((stage) => rows.filter((row) => stageOf(row) === stage));
}

export interface ClassLab {
  readonly id: string;
  readonly title: string;
  readonly max: number;
  readonly lines: readonly { id: string; title: string; points: number }[];
}

/** Something that students got wrong in the same way. */
export interface CommonCause {
  /** The title of the line that it fails first. */
  readonly title: string;
  readonly test: string;
  readonly students: number;
}

export interface ClassData {
  readonly labs: readonly ClassLab[];
  readonly rows: readonly Row[];
  readonly notes: readonly string[];
  /** How many pairs and groups have similar code, in words, and the address of their page. */
  readonly similar?: { readonly count: string; readonly address: string };
  /** The commonest causes of failure, and the address of the page that shows them with no names. */
  readonly reteach?: { readonly causes: readonly CommonCause[]; readonly address: string };
  /** The names of the files beside the page. */
  readonly files: readonly string[];
}
