// A person's decision is about one question on one version of the work. So each row of
// overrides.csv is tied, when it is first read, to what the last finished run showed.
import { sum, tierOf, type ShownGrade } from '../../grader/grading/results.ts';
import type { Hold } from '../../grader/hold.ts';
import { rounded, type AppliedOverride, type Part } from './outcome.ts';

export const ADJUSTMENT = 'adjustment';
export const RELEASE = 'release';

/** A row of overrides.csv. */
export interface Override {
  readonly student: string;
  readonly lab: string;
  /** The id of a line or a penalty, `ADJUSTMENT` or `RELEASE`. */
  readonly line: string;
  /** What the line earns, what the penalty costs, or what is added. */
  readonly points: number;
  readonly reason: string;
}

/** One version of a student's work on a lab, as a person could see it. */
export interface Version {
  /** The fingerprint of the files. */
  readonly work: string;
  /** The automatic result, for each thing that a row can name. */
  readonly results: Readonly<Record<string, string>>;
  /** The keys of its holds. */
  readonly holds: readonly string[];
  /** Holds that a row ends without answering them, as release 0.2.0 let it. */
  readonly waived?: readonly string[];
}

/** What is kept between runs about one student and one lab. */
export interface History {
  readonly shown?: Version;
  /** What each row was written about, by its key. It is `null` if nothing had been graded. */
  readonly rows: Readonly<Record<string, Version | null>>;
}

/** A grade as the grader gives it, with all of its holds. */
export interface Automatic extends ShownGrade {
  readonly work: string;
}

type Decided = Omit<Part, 'lab' | 'max' | 'isAbsent'>;

interface Row extends Override {
  readonly key: string;
  readonly about: Version | null;
  readonly isRelease: boolean;
}

/** Puts the instructor's word on top of a grade. `release` is how a row for this lab spells that. */
export function decide(
  grade: Automatic,
  overrides: readonly Override[],
  history: History,
  release = RELEASE,
): { decided: Decided; history: History } {
  const rows = rowsOf(grade, overrides, history);
  const results = resultsOf(grade);
  const current = rows.filter(({ about }) => about?.work === grade.work);
  const released = new Set(
    current.flatMap((row) => (row.isRelease ? (row.about?.holds ?? []) : [])),
  );
  const waived = new Set(current.flatMap(({ about }) => about?.waived ?? []));
  // A record of version 1 knows a hold about another copy of the work only by its words.
  const isIn = (keys: ReadonlySet<string>, hold: Hold): boolean =>
    keysOf(hold).every((key) => keys.has(key) || keys.has(`${hold.kind}: ${hold.reason}`));

  // A release gives no points, so one that is out of date just releases nothing.
  const doubts = new Map(
    rows.flatMap((row) => (row.isRelease ? [] : doubtAbout(row, grade, results))),
  );
  const isStale = (row: Row): boolean => {
    const doubt = doubts.get(row);
    return doubt ? !isIn(released, doubt) : !current.includes(row);
  };
  const standing = rows.filter((row) => !row.isRelease && !isStale(row));
  const isAnswered = (hold: Hold): boolean => {
    // The grader's own failure is never a 0, so there must be points to release.
    if (hold.kind === 'error' && standing.length === 0) return false;
    const isSet = hold.lines?.every((id) => standing.some(({ line }) => line === id));
    return isIn(released, hold) || isSet === true;
  };

  const all = [...grade.holds, ...doubts.values()];
  const unanswered = all.filter((hold) => !isAnswered(hold));
  const open = unanswered.filter((hold) => !isIn(waived, hold));
  const applied = rows.map((row) => {
    const { line, points, reason } = row;
    return { line, points, reason, isStale: isStale(row) };
  });
  const hasScore = !open.some(({ kind }) => kind === 'error');
  const scored = hasScore && rows.length > 0 ? overridden(grade, applied) : grade;
  const { status, cause, score, tier, lines, penalties } = scored;
  const looks = [
    ...unanswered
      .filter((hold) => !open.includes(hold))
      .map(({ reason }) => `Released by a row that doesn't answer this: ${reason}`),
    ...lines.flatMap(({ id, look, earned }) =>
      look && earned > 0 && !rows.some(({ line }) => line === id) ? `${id}: ${look}` : [],
    ),
    ...(grade.diagramLook && !rows.some(({ line }) => line === 'uml')
      ? [`uml: ${grade.diagramLook}`]
      : []),
  ];
  const holds = open.map(({ reason, remedy }) => `${reason} ${remedy}, or add a "${release}" row.`);
  return {
    decided: { status, cause, score, tier, lines, penalties, holds, looks, overrides: applied },
    history: {
      shown: { work: grade.work, results, holds: all.flatMap(keysOf) },
      rows: Object.fromEntries(rows.map(({ key, about }) => [key, about])),
    },
  };
}

/** A hold about lines is a question for each of them. */
export function keysOf({ kind, lines, about = '' }: Hold): string[] {
  return (lines ?? [about]).map((subject) => `${kind}: ${subject}`);
}

export function resultsOf({ status, score, lines, penalties }: ShownGrade): Version['results'] {
  return Object.fromEntries([
    [ADJUSTMENT, status === 'graded' ? String(score) : status],
    ...penalties.map(({ id, points }) => [id, String(points)]),
    ...lines.map(({ id, earned, points }) => [id, `${earned} of ${points}`]),
  ]);
}

/** Any edit makes a row a new one, and so does writing it a second time. */
function rowsOf({ lines }: ShownGrade, overrides: readonly Override[], history: History): Row[] {
  const texts = overrides.map(({ line, points, reason }) => JSON.stringify([line, points, reason]));
  return overrides.map((row, index) => {
    const key =
      texts[index] +
      '+'.repeat(texts.slice(0, index).filter((text) => text === texts[index]).length);
    const about = Object.hasOwn(history.rows, key) ? history.rows[key] : history.shown;
    const isRelease =
      [RELEASE, ADJUSTMENT].includes(row.line) &&
      row.points === 0 &&
      !lines.some(({ id }) => id === row.line);
    return { ...row, key, about: about ?? null, isRelease };
  });
}

function doubtAbout(row: Row, grade: Automatic, results: Version['results']): [Row, Hold][] {
  const { line, points, key, about } = row;
  const [was = '0', is = '0'] = [about?.results[line], results[line]];
  const agrees = line !== ADJUSTMENT && parseFloat(is) === points;
  let change: string;
  if (!about) change = 'was written before any work had been graded';
  else if (about.work !== grade.work) change = 'was written about an earlier submission';
  else if (was !== is && !agrees) {
    change = `was written when the automatic result was ${was}, and it is now ${is}`;
  } else return [];
  const reason = `The override "${line}, ${points}" ${change}.`;
  return [
    [row, { kind: 'override', reason, remedy: 'Delete or edit that row', about: `${key} ${is}` }],
  ];
}

function overridden(grade: ShownGrade, overrides: readonly AppliedOverride[]): ShownGrade {
  const pointsFor = (id: string): number | undefined =>
    overrides.find(({ line }) => line === id)?.points;
  const lines = grade.lines.map((line) => ({ ...line, earned: pointsFor(line.id) ?? line.earned }));
  const others = overrides.filter(({ line }) => !lines.some(({ id }) => id === line));
  const penalties = [
    ...grade.penalties.filter(({ id }) => pointsFor(id) === undefined),
    ...others
      .filter(({ line, points }) => line !== ADJUSTMENT && points > 0)
      .map(({ line: id, points, reason }) => ({ id, points, reason })),
  ];
  const score =
    sum(lines.map(({ earned }) => earned)) -
    sum(penalties.map(({ points }) => points)) +
    sum(others.filter(({ line }) => line === ADJUSTMENT).map(({ points }) => points));
  return { ...grade, lines, penalties, score: Math.max(0, rounded(score)), tier: tierOf(lines) };
}
