import type { BoardKey } from '../../project/lab-value.ts';
import type { Hold } from '../hold.ts';
import type { Replay } from '../replay/replay.ts';
import type { Line } from '../rubric/line.ts';
import type { Picture } from '../rubric/picture-error.ts';
import type { Move } from '../rubric/trial.ts';
import type { Cause } from '../sandbox/solution-error.ts';
import { holdsOnResult } from './holds.ts';

export interface Failure {
  readonly test: string;
  readonly kind: Cause | 'assertion' | 'shape' | 'evidence';
  readonly message: string;
  readonly expected?: string;
  readonly actual?: string;
  /** The frames that a picture test judged, with the places in question outlined. */
  readonly pictures?: readonly Picture[];
  /** Where the student's code threw. */
  readonly place?: string;
  /** The lines that led there, innermost first, if it never came back. */
  readonly callers?: readonly string[];
  /** What the letters mean, if any of its texts holds a board. */
  readonly boardKey?: BoardKey;
  /** What it printed during the test. */
  readonly output?: string;
  /** The test's last calls of the solution's functions, each with what it returned. */
  readonly calls?: readonly string[];
  /** What the test did to its games, from which a replay is made. */
  readonly moves: readonly Move[];
}

export interface LineResult extends Line {
  readonly earned: number;
  readonly failures: readonly Failure[];
}

export interface Penalty {
  readonly id: string;
  readonly points: number;
  readonly reason: string;
}

export type Paperwork = Pick<Grade, 'penalties' | 'holds' | 'diagramLook'>;

export interface Grade {
  /** 'ungradable' means that there is nothing to run; 'error' is the grader's own fault. */
  readonly status: 'graded' | 'ungradable' | 'error';
  /** Why it is not 'graded'. */
  readonly cause?: string;
  /** Never a number after an error, which would pass for a grade. */
  readonly score: number | null;
  /** The highest tier whose lines pass, with those of all lower tiers. */
  readonly tier?: string;
  readonly lines: readonly LineResult[];
  readonly penalties: readonly Penalty[];
  /** Why a person must look before this grade counts. Empty for most. */
  readonly holds: readonly Hold[];
  /** Why a person might look at the diagram, though it counts. */
  readonly diagramLook?: string;
}

export function graded(
  lines: readonly LineResult[],
  { penalties, holds, diagramLook }: Paperwork = { penalties: [], holds: [] },
): Grade {
  const earned = sum(lines.map((line) => line.earned)) - sum(penalties.map(({ points }) => points));
  const score = Math.max(0, earned);
  return {
    status: 'graded',
    score,
    tier: tierOf(lines),
    lines,
    penalties,
    holds: [...holdsOnResult({ status: 'graded', lines }), ...holds],
    ...(diagramLook && { diagramLook }),
  };
}

export function notGraded(
  status: 'ungradable' | 'error',
  cause: string,
  lines: readonly Line[],
): Grade {
  return {
    status,
    cause,
    score: status === 'error' ? null : 0,
    lines: lines.map((line) => ({ ...line, earned: 0, failures: [] })),
    penalties: [],
    holds: holdsOnResult({ status, cause, lines: [] }),
  };
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function hintsOf({ hint, moreHints = [] }: Line): string[] {
  return hint === undefined ? [] : [hint, ...moreHints];
}

/** Full marks. */
export function maxOf(lines: readonly Line[]): number {
  return sum(lines.map(({ points }) => points));
}

/** What to say beside a score that still lacks the lines that have no tests here. */
export function manualNote(lines: readonly Line[]): string | undefined {
  const openings: [string, (line: Line) => unknown][] = [
    ['A person marks', ({ isPrivate, isUnchecked }) => !isPrivate && !isUnchecked],
    ["Your instructor's private tests grade", ({ isPrivate }) => isPrivate],
    [
      "This browser alters pictures, for privacy. Unless you allow this site to read its canvas, or use another browser, only your instructor's run can check",
      ({ isUnchecked }) => isUnchecked,
    ],
  ];
  const notes = openings.flatMap(([who, isTheirs]) => {
    const later = lines.filter((line) => line.isManual && isTheirs(line));
    const ids = later.map(({ id }) => id).join(', ');
    return later.length > 0 ? `${who} ${ids}, for up to ${maxOf(later)} more points.` : [];
  });
  return notes.join(' ') || undefined;
}

/** The grader's own failure may quote a private test. */
export function causeForStudent({
  status,
  cause,
}: Pick<Grade, 'status' | 'cause'>): string | undefined {
  return status === 'error' ? 'The grader failed, which is not your fault.' : cause;
}

/** A line as its student may see it. */
export function forStudent(line: ShownLine): ShownLine {
  const { id, title, points, earned, isPrivate } = line;
  return isPrivate
    ? { id, title, points, earned, isPrivate, failures: [] }
    : { ...line, guide: undefined };
}

export function tierOf(lines: readonly Omit<LineResult, 'failures'>[]): string | undefined {
  let reached: string | undefined;
  for (const tier of new Set(lines.flatMap((line) => line.tier ?? []))) {
    if (lines.some((line) => line.tier === tier && line.earned < line.points)) break;
    reached = tier;
  }
  return reached;
}

// A grade as pages and terminals show it: plain data, with replays in place of moves.

export interface ShownFailure extends Omit<Failure, 'moves'> {
  readonly replay?: Replay;
}

export interface ShownLine extends Omit<LineResult, 'failures'> {
  readonly failures: readonly ShownFailure[];
}

export interface ShownGrade extends Omit<Grade, 'lines'> {
  readonly lines: readonly ShownLine[];
}

export function shownFailure(failure: Failure, replay?: Replay): ShownFailure {
  const { moves: _, ...rest } = failure;
  return { ...rest, replay };
}

/** A line that is worth nothing can still fail, and a person may give a failed one its points. */
export function passed({ earned, points, failures }: ShownLine): boolean {
  return earned === points && (points > 0 || failures.length === 0);
}
