// A row of overrides.csv and a marker's mark are one thing to a grade: a ruling.
import type { ShownGrade } from '../../grader/grading/results.ts';
import type { Marks, Place, StudentMark, Wording } from './marks.ts';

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

export interface Ruling extends Pick<Override, 'line' | 'points' | 'reason'> {
  readonly kind: 'line' | 'adjustment' | 'release' | 'comment' | 'done';
  readonly key: string;
  readonly about: Version | null;
  /** The line or penalty that it is about, or `ADJUSTMENT` for the whole score. */
  readonly subject: string;
  /** What an adjustment's `points` count, if not points. */
  readonly unit?: Wording['unit'];
  readonly place?: Place;
  readonly mark?: StudentMark;
  /** Why it can't count, whoever releases it. */
  readonly fault?: string;
}

export function resultsOf({
  status,
  score,
  lines,
  penalties,
}: Omit<ShownGrade, 'holds'>): Version['results'] {
  return Object.fromEntries([
    [ADJUSTMENT, status === 'graded' ? String(score) : status],
    ...penalties.map(({ id, points }) => [id, String(points)]),
    ...lines.map(({ id, earned, points }) => [id, `${earned} of ${points}`]),
  ]);
}

/**
 * Each row is tied, when it is first read, to what the last finished run showed. Any edit makes a
 * row a new one, and so does writing it a second time.
 */
export function rulingsOfRows(
  { lines }: ShownGrade,
  overrides: readonly Override[],
  history: History,
): Ruling[] {
  const texts = overrides.map(({ line, points, reason }) => JSON.stringify([line, points, reason]));
  return overrides.map(({ line, points, reason }, index) => {
    const key =
      texts[index] +
      '+'.repeat(texts.slice(0, index).filter((text) => text === texts[index]).length);
    const about = Object.hasOwn(history.rows, key) ? history.rows[key] : history.shown;
    const isLine = ![RELEASE, ADJUSTMENT].includes(line) || lines.some(({ id }) => id === line);
    const kind = isLine ? 'line' : points === 0 ? 'release' : 'adjustment';
    return { kind, line, points, reason, key, about: about ?? null, subject: line };
  });
}

/** What a mark calls a row. The same words about other work are another row. */
export function rowIdOf({ about, key }: Ruling): string {
  return `${about?.work} ${key}`;
}

/** The ids of the rows that markers have set aside, on one student's lab. */
export function overruledRows(
  marks: Marks,
  { student, lab }: Pick<Override, 'student' | 'lab'>,
): string[] {
  return marks
    .about(student)
    .filter((mark) => mark.lab === lab && marks.undosOf(mark).length === 0)
    .flatMap((mark) => (mark.kind === 'line' ? (mark.rows ?? []) : []));
}

/** The marks that stand on one student's lab. `most` is what each line and penalty can be set to. */
export function rulingsOfMarks(
  marks: Marks,
  { student, lab }: Pick<Override, 'student' | 'lab'>,
  most: ReadonlyMap<string, number>,
): Ruling[] {
  const standing = marks.about(student).filter((mark) => mark.lab === lab && marks.stands(mark));
  return standing.map((mark) => {
    const subject = subjectOf(mark);
    const { work = '', result = '0' } = mark.about ?? {};
    const holds = mark.kind === 'release' ? mark.holds : [];
    const about = { work, results: { [subject]: result }, holds };
    const common = { key: mark.id, about, subject, mark, points: 0 };
    if (mark.kind === 'done') return { ...common, kind: 'done', line: subject, reason: '' };
    if (mark.kind === 'release') {
      return { ...common, kind: 'release', line: RELEASE, reason: mark.text };
    }
    if (mark.kind === 'line') {
      const { line, points, text: reason } = mark;
      const fits = points >= 0 && points <= (most.get(line) ?? -1);
      const fault = fits
        ? undefined
        : `${mark.by} set "${line}" to ${points}, which the rubric doesn't allow now.`;
      return { ...common, kind: 'line', line, points, reason, fault };
    }
    const remark = mark.kind === 'remark' ? marks.remarks.get(mark.remark) : undefined;
    const { text = '', amount = 0, unit } = (mark.kind === 'comment' ? mark : remark) ?? {};
    let fault: string | undefined;
    if (mark.kind === 'remark' && !remark) {
      fault = `${mark.by} gave a remark that was undone, or whose marker's file is not in marks/.`;
    } else if (remark?.isDisputed) {
      const markers = remark.wordings.map(({ by }) => by).join(' and ');
      fault = `${markers} have changed the remark "${text}" in different ways.`;
    }
    const kind = amount === 0 ? 'comment' : 'adjustment';
    const { place } = mark;
    return { ...common, kind, line: ADJUSTMENT, points: amount, unit, reason: text, place, fault };
  });
}

export function subjectOf(mark: { readonly kind: string; readonly line?: string }): string {
  return mark.line ?? ADJUSTMENT;
}
