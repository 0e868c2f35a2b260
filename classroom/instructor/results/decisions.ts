// A person's decision is about one question on one version of the work. A hold ends only by a
// decision that answers it, and decisions that disagree are a hold of their own.
import { groupBy } from '../../../uml/graph.ts';
import type { ShownGrade } from '../../grader/grading/results.ts';
import type { Hold } from '../../grader/hold.ts';
import type { Mark } from './marks.ts';
import type { Part, Question } from './outcome.ts';
import { ADJUSTMENT, RELEASE, resultsOf, rowIdOf, type History, type Ruling } from './rulings.ts';
import { scored } from './scoring.ts';

/** A grade as the grader gives it, with all of its holds. */
export interface Automatic extends ShownGrade {
  readonly work: string;
  /** What a person might look at, besides what its lines suggest. */
  readonly looks?: readonly string[];
}

type Decided = Omit<Part, 'lab' | 'max' | 'isAbsent'>;

/**
 * Puts people's word on top of a grade. `release` is how a row for this lab spells that, and
 * `overruled` has the ids of the rows that markers have set aside.
 */
export function decide(
  grade: Automatic,
  given: readonly Ruling[],
  release = RELEASE,
  overruled: readonly string[] = [],
): { decided: Decided; history: History } {
  const results = resultsOf(grade);
  const rulings = given.filter((ruling) => !overruled.includes(rowIdOf(ruling)));
  const current = rulings.filter(({ about }) => about?.work === grade.work);
  const released = new Set(
    current.flatMap(({ kind, about }) => (kind === 'release' ? (about?.holds ?? []) : [])),
  );
  const waived = new Set(current.flatMap(({ about }) => about?.waived ?? []));
  // A record of version 1 knows a hold about another copy of the work only by its words.
  const isIn = (keys: ReadonlySet<string>, hold: Hold): boolean =>
    keysOf(hold).every((key) => keys.has(key) || keys.has(`${hold.kind}: ${hold.reason}`));

  const sound = withoutRepeats(rulings, (each) => !doubtAbout(each, grade.work, results)).filter(
    ({ fault }) => !fault,
  );
  // A release or a comment gives no points, so one that is out of date just does nothing.
  const doubts = new Map(
    sound.filter(givesPoints).flatMap((ruling) => {
      const doubt = doubtAbout(ruling, grade.work, results);
      return doubt ? [[ruling, doubt] as const] : [];
    }),
  );
  const isStale = (ruling: Ruling): boolean => {
    const doubt = doubts.get(ruling);
    return doubt ? !isIn(released, doubt) : !current.includes(ruling);
  };
  const standing = sound.filter((ruling) => givesPoints(ruling) && !isStale(ruling));
  const isSet = (id: string): boolean =>
    standing.some(({ kind, line }) => kind === 'line' && line === id);
  const manual = grade.lines.filter(({ isManual }) => isManual).map(({ id }) => id);
  // The grader's own failure is never a 0, so there must be points to release.
  const isScore = ({ kind, line, points, unit }: Ruling): boolean =>
    kind === 'line'
      ? grade.lines.some(({ id, isManual }) => id === line && !isManual)
      : points > 0 && unit !== 'score';
  const canRelease = ({ kind }: Hold): boolean => kind !== 'error' || standing.some(isScore);
  const isAnswered = (hold: Hold): boolean =>
    canRelease(hold) && (isIn(released, hold) || hold.lines?.every((id) => isSet(id)) === true);

  const live = sound.filter((ruling) => !isStale(ruling));
  const crossed = crossings(live, current, grade);
  const all: Question[] = [...grade.holds, ...doubts.values(), ...crossed];
  const unanswered = all.filter((hold) => !isAnswered(hold));
  const open = unanswered.filter((hold) => !isIn(waived, hold));
  const disputes = disagreements(standing);
  const questions: Question[] = [
    ...rulings.flatMap(faultOf),
    ...disputes,
    ...open.map((hold) => ({ ...hold, keys: canRelease(hold) ? keysOf(hold) : undefined })),
  ];
  const unmarked = manual.filter((id) => !isSet(id));

  const counted = live.filter(
    ({ kind, line }) => kind !== 'line' || !disputes.some(({ lines }) => lines?.includes(line)),
  );
  const hasScore = !open.some(({ kind }) => kind === 'error');
  const result = scored(grade, counted, sound.filter(isStale), hasScore);
  const looks = [
    ...(grade.looks ?? []),
    ...unanswered
      .filter((hold) => !open.includes(hold))
      .map(({ reason }) => `Released by a row that doesn't answer this: ${reason}`),
    ...sound
      .filter((ruling) => ruling.kind === 'comment' && isStale(ruling))
      .map(({ reason }) => `A comment on an earlier submission is left out: ${reason}`),
    ...result.lines.flatMap(({ id, look, earned }) =>
      look && earned > 0 && !isSet(id) ? `${id}: ${look}` : [],
    ),
    ...(grade.diagramLook && !isSet('uml') ? [`uml: ${grade.diagramLook}`] : []),
  ];
  const holds = [
    ...questions.map(({ kind, reason, remedy, keys }) =>
      (keys && kind !== 'override') || kind === 'error'
        ? `${reason} ${remedy}, or add a "${release}" row.`
        : `${reason} ${remedy}.`,
    ),
    ...(unmarked.length > 0 ? [`A person has yet to mark: ${unmarked.join(', ')}.`] : []),
  ];
  const isDone = current.some(({ kind }) => kind === 'done');
  const rows = given.filter(({ mark }) => !mark);
  return {
    decided: {
      ...result,
      work: grade.work,
      questions,
      unmarked,
      holds,
      looks: isDone ? [] : looks,
    },
    history: {
      // A "release" row ends all of these at once, so it must not bring back points that are out of date.
      shown: { work: grade.work, results, holds: [...grade.holds, ...crossed].flatMap(keysOf) },
      rows: Object.fromEntries(rows.map(({ key, about }) => [key, about])),
    },
  };
}

/** A hold about lines is a question for each of them. */
export function keysOf({ kind, lines, about = '' }: Hold): string[] {
  return (lines ?? [about]).map((subject) => `${kind}: ${subject}`);
}

function givesPoints({ kind }: Ruling): boolean {
  return kind === 'line' || kind === 'adjustment';
}

/**
 * A remark that two markers gave in one place counts once. And a mark on a line is of no more
 * account once the work has changed, and someone has set that line again.
 */
function withoutRepeats(
  rulings: readonly Ruling[],
  isFresh: (ruling: Ruling) => boolean,
): Ruling[] {
  return rulings.filter((ruling) => {
    const fresh = rulings.find((other) => topicOf(other) === topicOf(ruling) && isFresh(other));
    if (!ruling.mark || !fresh) return true;
    return ruling.kind === 'line' ? isFresh(ruling) : ruling === fresh;
  });
}

function topicOf({ kind, key, subject, place, mark }: Ruling): string {
  if (mark?.kind !== 'remark') return kind === 'line' ? subject : key;
  return JSON.stringify([mark.remark, subject, place?.path, place?.line]);
}

function doubtAbout(
  ruling: Ruling,
  work: string,
  results: Readonly<Record<string, string>>,
): Question | undefined {
  const { kind, line, subject, points, key, about, mark, unit = 'points' } = ruling;
  const [was = '0', is = '0'] = [about?.results[subject], results[subject]];
  const agrees = kind === 'line' && parseFloat(is) === points;
  // A share of one score is the same decision about another, but not about work that didn't run.
  const isShare = subject === ADJUSTMENT && unit !== 'points';
  const follows = isShare && [was, is].every((result) => Number.isFinite(Number(result)));
  let change: string;
  if (!about) change = 'was written before any work had been graded';
  else if (about.work !== work) {
    change = 'was written about an earlier submission';
    if (was !== is) change += `, whose automatic result was ${was}. This one's is ${is}`;
  } else if (was !== is && !agrees && !follows && givesPoints(ruling)) {
    change = `was written when the automatic result was ${was}, and it is now ${is}`;
  } else return undefined;
  return {
    kind: 'override',
    reason: mark
      ? `${mark.by}'s decision "${labelOf(ruling)}" is not counted. It ${change}.`
      : `The override "${line}, ${points}" is not counted. It ${change}.`,
    remedy: mark
      ? 'Confirm or undo it in "arcade mark"'
      : 'Delete that row, or edit it to confirm it',
    about: `${key} ${is}`,
    marks: mark && [mark.id],
    rows: rowsAmong([ruling]),
  };
}

function rowsAmong(rulings: readonly Ruling[]): Question['rows'] {
  return rulings.flatMap((ruling) => {
    const { kind, line, points, reason, mark } = ruling;
    return kind === 'line' && !mark ? { id: rowIdOf(ruling), line, points, reason } : [];
  });
}

/** Lines that are set to different points. */
function disagreements(standing: readonly Ruling[]): Question[] {
  const settings = standing.filter(({ kind }) => kind === 'line');
  return [...groupBy(settings, ({ line }) => line)].flatMap(([id, rivals]) => {
    if (new Set(rivals.map(({ points }) => points)).size === 1) return [];
    const views = rivals.map(({ mark, points }) => `${mark?.by ?? 'overrides.csv'} says ${points}`);
    return {
      kind: 'disagreement',
      reason: `Markers disagree on "${id}": ${views.join(', and ')}.`,
      remedy: 'Settle it in "arcade mark"',
      lines: [id],
      marks: rivals.flatMap(({ mark }) => mark?.id ?? []),
      rows: rowsAmong(rivals),
    };
  });
}

/**
 * Two markers, neither knowing of the other, may have adjusted for the same thing. Or one let the 0
 * stand for work that doesn't run, and the other gave it points.
 */
function crossings(
  live: readonly Ruling[],
  current: readonly Ruling[],
  { status }: ShownGrade,
): Question[] {
  const adjusts = ({ kind }: Ruling): boolean => kind === 'adjustment';
  // Whoever gave a remark knows of it, though another's mark is the one that counts.
  const marksOf = (ruling: Ruling): Mark[] =>
    current
      .filter(
        (other) => other === ruling || (adjusts(ruling) && topicOf(other) === topicOf(ruling)),
      )
      .flatMap(({ mark }) => mark ?? []);
  const knows = (ours: Mark[], theirs: Mark[]): boolean =>
    ours.some(({ by, saw }) => theirs.some((other) => other.by === by || saw?.includes(other.id)));
  const releasesZero = ({ kind, about }: Ruling): boolean =>
    kind === 'release' && about?.holds.includes(`${status}: `) === true;
  return live.flatMap((first, index) =>
    live.slice(index + 1).flatMap((second) => {
      const [a, b] = [first.mark, second.mark];
      const pair = [first, second];
      const mayRepeat = pair.every(adjusts) || (pair.some(releasesZero) && pair.some(givesPoints));
      if (!a || !b || !mayRepeat) return [];
      const [ours, theirs] = [marksOf(first), marksOf(second)];
      if (knows(ours, theirs) || knows(theirs, ours)) return [];
      const marks = [...new Set([a, b, ...ours, ...theirs].map(({ id }) => id))];
      return {
        kind: 'crossed',
        reason: `${a.by} decided "${labelOf(first)}" and ${b.by} "${labelOf(second)}", neither knowing of the other.`,
        remedy: 'Undo one in "arcade mark"',
        about: marks.toSorted().join(' '),
        marks,
      };
    }),
  );
}

function faultOf({ fault, mark }: Ruling): Question[] {
  if (!fault || !mark) return [];
  return [{ kind: 'mark', reason: fault, remedy: 'Mend it in "arcade mark"', marks: [mark.id] }];
}

function labelOf({ kind, line, points, unit = 'points' }: Ruling): string {
  if (kind === 'release') return RELEASE;
  return `${kind === 'line' ? line : ADJUSTMENT}, ${points}${unit === 'points' ? '' : '%'}`;
}
